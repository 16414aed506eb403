import re
from urllib.parse import parse_qsl, urlsplit

from playwright.async_api import expect

from sedma.daily.days import GRACE, end_of
from sedma.runtime import clock
from tests.daily.helpers import DAY, travel
from tests.e2e.harness.player import signed
from tests.support.conversation import code_in
from tests.support.telegram import sign_launch

# The page's wait for the end of a day, and its half minute between two looks at the standings.
SHORT_WAITS = """{
  const wait = window.setTimeout;
  window.setTimeout = (action, ms) => wait(action, ms > 600_000 ? 700 : ms);
}"""
QUICK_REFRESH = """{
  const repeat = window.setInterval;
  window.setInterval = (action, ms) => repeat(action, ms === 30_000 ? 1000 : ms);
}"""


def cells(player, row):
    return player.app.get_by_role("row", name=row).get_by_role("cell")


async def finish(player, number):
    """Plays the deal out, checks its row against the server's view, and gives its margin."""
    await player.play_until("Result of the deal")
    view = await player.told(lambda view: view["ending"] == "played")
    margin, points = view["score"][0] - view["score"][1], view["deal"]["points"][0]
    own, par = (cells(player, f"Deal {number}").nth(column) for column in range(2))
    await expect(own).to_have_text(f"{signed(margin)} {points} pts")
    await expect(par).to_contain_text("pts")
    return margin


async def test_a_day_is_played_through_and_shared_and_a_friend_gets_the_same_cards(
    devices, server, bot_api, monkeypatch
):
    travel(monkeypatch)
    group, user = bot_api.group(), bot_api.user(1, "Jana")
    button = code_in(await bot_api.user(3, "Olga").asks("/daily", group))
    jana = await devices.phone(server, sign_launch(1, start_param=button))
    await jana.button("Play deal 1").click()
    cards = await jana.cards()
    await expect(jana.text("Every player will see your name")).to_be_visible()
    await jana.button("That is fine").click()

    await jana.through_menu("Finish later")
    await jana.page.reload()
    await expect(cells(jana, "Deal 1").first).to_have_text("under way")
    await jana.button("Continue deal 1").click()
    assert await jana.cards() == cards
    total = await finish(jana, 1)
    await expect(cells(jana, "Deal 2").last).to_have_text("\N{EN DASH}")

    await jana.button("Play deal 2").click()
    await expect(jana.app.get_by_role("dialog")).to_have_count(0)
    total += await finish(jana, 2)
    await jana.button("Play deal 3").click()
    await jana.through_menu("Resign", "Resign")
    await expect(cells(jana, "Total").first).to_contain_text(signed(total - 4))

    await jana.button("Standings").click()
    await expect(jana.text("1 day in a row")).to_be_visible()
    await expect(jana.text("Place 1 of 1")).to_be_visible()
    for board in ("Hospoda", "Today's standings"):
        row = jana.app.get_by_role("region", name=board).get_by_role("listitem")
        await expect(row).to_contain_text(f"1Jana{signed(total - 4)}")

    await jana.button("Deal 1 Review").click()
    first_hand = jana.app.get_by_role("list", name=re.compile("Hand: .You")).get_by_role("img")
    await expect(first_hand).to_have_count(4)
    assert (
        sorted([await card.get_attribute("aria-label") for card in await first_hand.all()]) == cards
    )
    await jana.button("Share the match").click()
    await expect(jana.text("can be shared after 1:00")).to_be_visible()
    await jana.button("Close").click()
    await jana.button("Back").click()
    await jana.page.reload()

    await jana.button("Share your result").click()
    dialog = await jana.telegram.received("web_app_send_prepared_message")
    message = user.shares(dialog["id"], group)
    await jana.telegram.send("prepared_message_failed", error="MESSAGE_SEND_FAILED")
    opened = await jana.telegram.received("web_app_open_tg_link")
    draft = dict(parse_qsl(urlsplit(opened["path_full"]).query))
    assert draft["url"] == message.buttons[0]["url"]
    assert all(f"🟥 {signed(total - 4)}" in text for text in (draft["text"], message.text))
    await jana.button("Back").click()
    await expect(jana.text(f"Today's result: {signed(total - 4)}")).to_be_visible()

    petr = await devices.web(server, sign_launch(2, "Petr", start_param=code_in(message)))
    await petr.button("Play deal 1").click()
    assert await petr.cards() == cards


async def test_an_open_page_gets_new_cards_at_midnight_and_a_guest_can_copy_the_result(
    devices, local_server, monkeypatch
):
    travel(monkeypatch)
    profile = await devices.profile(permissions=["clipboard-read", "clipboard-write"])
    await profile.add_init_script(QUICK_REFRESH)
    guest = await devices.tab(local_server.url, profile)
    await guest.button("Daily deal").click()
    for number in (1, 2, 3):
        await guest.button(f"Play deal {number}").click()
        await guest.through_menu("Resign", "Resign")
    await guest.button("Standings").click()
    await guest.button("Copy").click()
    await expect(guest.text("Link copied")).to_be_visible()
    copied = await guest.page.evaluate("navigator.clipboard.readText()")
    assert f"🟥🟥🟥 {signed(-12)}" in copied
    assert copied.endswith(f" {local_server.url}/?table=daily")

    monkeypatch.setattr("sedma.runtime.clock.now", lambda: end_of(DAY) - 3000)
    await guest.page.reload()
    await expect(guest.text("March 9").first).to_be_visible()
    travel(monkeypatch, end_of(DAY))
    await expect(guest.text("March 10")).to_be_visible()
    await expect(guest.button("Play deal 1")).to_be_visible()

    await guest.choose("Day", "Yesterday")
    await expect(guest.text("The standings close in")).to_be_visible()
    await expect(guest.text("First place")).to_have_count(0)
    travel(monkeypatch, end_of(DAY) + GRACE)
    await expect(guest.text(re.compile(f"First place: .You. .{signed(-12)}"))).to_be_visible()
    await guest.button("Deal 3 Review").click()
    await guest.button("Share the match").wait_for()
    await guest.button("Back").click()
    await expect(guest.app.get_by_role("region", name="Final standings")).to_contain_text("You")


async def test_a_deal_goes_on_past_midnight_and_says_when_it_stops_counting(
    devices, local_server, monkeypatch
):
    travel(monkeypatch, end_of(DAY) - clock.HOUR)
    profile = await devices.profile()
    await profile.add_init_script(SHORT_WAITS)
    guest = await devices.tab(f"{local_server.url}/?table=daily", profile)
    await guest.button("Play deal 1").click()
    await guest.hand.wait_for()

    travel(monkeypatch, end_of(DAY))
    await expect(guest.text("It is past midnight")).to_be_visible()
    await guest.through_menu("Resign", "Resign")
    await expect(cells(guest, "Deal 1").first).to_contain_text(signed(-4))
    await guest.button("Play deal 2").click()
    await expect(guest.text(re.compile(r"counts for \d"))).to_be_visible()

    travel(monkeypatch, end_of(DAY) + GRACE)
    await expect(guest.text("not counted")).to_be_visible()
    await guest.through_menu("Resign")
    await expect(guest.app.get_by_role("dialog")).to_contain_text("no longer counts")
    await guest.button("Resign").click()
    await guest.button("Today's deals").click()
    await expect(guest.button("Play deal 1")).to_be_visible()
