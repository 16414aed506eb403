import re

from playwright.async_api import expect

RANKS = dict(
    zip("789TUOKA", ["seven", "eight", "nine", "ten", "unter", "ober", "king", "ace"], strict=True)
)
SUITS = {"h": "hearts", "b": "bells", "l": "leaves", "a": "acorns"}

LISTEN = """() => {
  window.heard = [];
  window.focusLost = false;
  new MutationObserver(changes => {
    for (const {target, addedNodes} of changes) for (const node of addedNodes) {
      const lines = target.role === "log" ? [node] : node.querySelectorAll?.("[role=log] p") ?? [];
      for (const line of lines) heard.push(line.textContent);
    }
  }).observe(document.body, {childList: true, subtree: true});
  (function look() {
    focusLost ||= heard.length > 0 && document.activeElement === document.body;
    requestAnimationFrame(look);
  })();
}"""
# The key that a player would press next, if any.
NEXT_KEY = """() => {
  if (document.querySelector('[aria-label="Result of the match"]')) return "none";
  if (document.querySelector('[aria-label="Result of the deal"]'))
    return document.activeElement.textContent === "To the match result" ? "Enter" : "Tab";
  if (!document.querySelector('.hand [aria-disabled="false"]')) return false;
  return document.activeElement.ariaDisabled === "false" ? "Enter" : "ArrowRight";
}"""


async def test_a_match_is_played_by_keyboard_and_every_card_is_announced(devices, local_server):
    player = await devices.tab(local_server.url)
    await player.open_table(4, computers=2)
    await player.page.evaluate(LISTEN)
    await player.button("+ Computer").press("Enter")

    while (key := await (await player.page.wait_for_function(NEXT_KEY)).json_value()) != "none":
        await player.page.keyboard.press(key)

    await expect(player.match_result).to_be_focused()
    assert not await player.page.evaluate("focusLost")
    heard = await player.page.evaluate("heard")
    tricks = {v["deal"]["tricks"]: v["deal"]["last_trick"] for v in player.views if v["deal"]}
    cards = [play["card"] for trick in tricks.values() if trick for play in trick["plays"]]
    told = [
        found[1] for line in heard if (found := re.search(r" (?:lead|play)s? (.* of .*)", line))
    ]
    assert len(cards) == 32
    assert told == [f"{RANKS[rank]} of {SUITS[suit]}" for rank, suit in cards]
    assert sum(bool(re.search("takes? the trick", line)) for line in heard) == max(tricks)
    assert any(line.startswith("Your turn") for line in heard)
    assert re.match(r"You (win|lose) the deal\. .*: \+\d for ", heard[-3])
    assert heard[-2] == await player.match_result.get_by_role("heading").inner_text()
    await expect(player.match_result).to_contain_text(heard[-1])
