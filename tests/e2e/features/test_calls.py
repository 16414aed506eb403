from playwright.async_api import expect

from tests.e2e.harness.devices import SMALLEST_PHONE
from tests.e2e.harness.network import Network
from tests.support.sockets import eventually
from tests.support.telegram import sign_launch

# Whether a tap would land on the banner, in the instant in which it appears.
_WATCH_FOR_BANNER = """() => new MutationObserver((_, observer) => {
  const banner = document.querySelector(".banner");
  if (!banner) return;
  observer.disconnect();
  window.tookTapsAtOnce = getComputedStyle(banner).pointerEvents !== "none";
}).observe(document.body, {childList: true, subtree: true})"""


async def test_a_banner_leaves_the_game_alone_and_is_answered_by_keyboard_from_a_sheet(
    devices, server, sign_in
):
    jana = await devices.phone(server, sign_launch(1), await devices.profile(SMALLEST_PHONE))
    await jana.button("Play with friends").click()
    code = await jana.table_code()
    await jana.button("Back").click()
    await jana.button("Play the computer").click()
    await expect(jana.hand).to_be_focused()
    await jana.page.evaluate(_WATCH_FOR_BANNER)

    petr = await sign_in(server.url, 2, "Petr")
    await petr.ask("join", table=code)

    banner = jana.app.locator("[aria-live]").get_by_role("region")
    await expect(banner).to_contain_text("Petr")
    assert await jana.page.evaluate("tookTapsAtOnce") is False
    await expect(jana.hand).to_be_focused()
    over, hand = await banner.bounding_box(), await jana.hand.bounding_box()
    assert over["y"] + over["height"] < hand["y"]

    await jana.button("Table menu").press("Enter")
    await expect(jana.app.get_by_role("dialog")).to_be_focused()
    for _ in range(2):
        await jana.page.keyboard.press("Shift+Tab")
    await expect(jana.button("Open")).to_be_focused()
    await jana.page.keyboard.press("Enter")

    await jana.told(lambda view: view["table"] == code and view["phase"] == "playing")
    await expect(banner).to_have_count(0)
    assert f"table={code}" in jana.page.url


async def test_a_minimised_app_is_away_also_after_a_reconnect(devices, server, sign_in):
    network, profile = Network(), await devices.profile()
    await profile.route_web_socket("**/ws", network.relay)
    jana = await devices.phone(server, sign_launch(1), profile)
    await jana.open_table()
    code = await jana.table_code()
    petr = await sign_in(server.url, 2, "Petr")
    await petr.ask("join", table=code)
    await jana.hand.wait_for()

    async def jana_is_away():
        return (await petr.ask("join", table=code))["seats"][0]["away"]

    await jana.telegram.send("visibility_changed", is_visible=False)
    await petr.until("presence", lambda presence: presence["seats"][0]["away"])
    await network.cut()
    network.heard.clear()
    await eventually(lambda: any('"type":"table"' in frame for frame in network.heard))
    assert await jana_is_away()

    await jana.telegram.send("visibility_changed", is_visible=True)
    await petr.until("presence", lambda presence: not presence["seats"][0]["away"])


async def test_the_choice_of_calls_is_stored_and_the_app_says_if_the_bot_may_not_write(
    devices, server, sign_in
):
    jana = await devices.phone(server, sign_launch(1))
    await jana.button("Settings").click()
    await jana.button("Calls and the bot").click()
    await jana.button("Allow").click()
    await jana.telegram.received("web_app_request_write_access")
    await jana.telegram.send("write_access_requested", status="cancelled")
    await expect(jana.text("The bot may not write to you")).to_be_visible()
    await jana.telegram.send("write_access_requested", status="allowed")
    await expect(jana.text("The bot may not write to you")).to_have_count(0)

    await jana.choose("The bot's language", "Slovenčina")
    rematch = jana.app.get_by_role("switch", name="A rematch")
    await rematch.click()
    await expect(rematch).not_to_be_checked()

    stored = await (await sign_in(server.url, 1)).ask("settings")
    assert [kind for kind, on in stored["calls"].items() if not on] == ["rematch"]
    assert stored["language"] == "sk"
