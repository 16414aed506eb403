import json

from playwright.async_api import expect

from tests.e2e.harness.devices import SMALLEST_PHONE
from tests.support.sockets import eventually
from tests.support.telegram import sign_launch

NIGHT = {"bg_color": "#17212b", "secondary_bg_color": "#232e3c", "text_color": "#f5f5f5"}
WAYS_TO_PLAY = ("Play the computer", "Quick match", "Play with friends")

_COUNT_NOTES = """{
  window.notes = 0;
  const start = AudioScheduledSourceNode.prototype.start;
  OscillatorNode.prototype.start = AudioBufferSourceNode.prototype.start = function (...when) {
    window.notes++;
    start.apply(this, when);
  };
}"""


async def test_the_theme_follows_the_client_and_the_header_follows_the_screen(devices, server):
    jana = await devices.phone(server, sign_launch(1), await devices.profile(color_scheme="dark"))
    await expect(jana.app.locator("html")).to_have_attribute("data-theme", "light")
    await jana.telegram.received("web_app_set_header_color", color="#efeff4")

    await jana.telegram.send("theme_changed", theme_params=NIGHT)

    await expect(jana.app.locator("html")).to_have_attribute("data-theme", "dark")
    await expect(jana.app.locator("body")).to_have_css("background-color", "rgb(35, 46, 60)")
    await jana.telegram.received("web_app_set_header_color", color="#232e3c")
    await jana.button("Play the computer").click()
    await jana.telegram.received("web_app_set_header_color", color="#0a261c")
    await jana.telegram.received("web_app_set_background_color", color="#0a261c")


async def test_a_browser_follows_the_system_and_needs_no_storage(devices, local_server):
    profile = await devices.profile(color_scheme="dark")
    await profile.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked') }})"
    )
    guest = await devices.tab(local_server.url, profile)
    await expect(guest.app.locator("html")).to_have_attribute("data-theme", "dark")

    await guest.page.emulate_media(color_scheme="light")
    await guest.button("Settings").click()
    await guest.app.get_by_role("radio", name="Slovenčina").click()

    await expect(guest.app.locator("html")).to_have_attribute("data-theme", "light")
    await expect(guest.button("Hotovo")).to_be_visible()


async def test_a_browsers_back_closes_a_sheet_then_the_table_and_only_then_leaves(
    devices, local_server
):
    guest = await devices.tab(f"{local_server.url}/healthz")
    await guest.page.goto(local_server.url)
    await guest.button("Play the computer").click()
    cards = await guest.cards()
    await guest.button("Table menu").click()
    await guest.page.go_back()
    await expect(guest.app.get_by_role("dialog")).to_have_count(0)
    await guest.page.reload()
    assert await guest.cards() == cards

    await guest.page.go_back()
    await expect(guest.button("Quick match")).to_be_visible()
    assert guest.page.url == f"{local_server.url}/"
    await guest.button("Settings").click()
    await guest.button("Done").click()  # It leaves a spare entry, which must not cost a press.
    await guest.page.go_back()
    await expect(guest.page).to_have_url(f"{local_server.url}/healthz")


async def test_the_back_button_closes_a_sheet_then_the_screen_and_focus_follows(devices, server):
    jana = await devices.phone(server, sign_launch(1))
    await jana.button("Profile").click()
    await expect(jana.app.get_by_role("heading", name="Profile")).to_be_focused()
    await jana.telegram.received("web_app_setup_back_button", is_visible=True)
    await jana.button("Delete my data").click()
    await expect(jana.app.get_by_role("dialog")).to_be_focused()
    for _ in range(4):  # Twice around the sheet's two buttons.
        await jana.page.keyboard.press("Tab")
    await expect(jana.button("Cancel")).to_be_focused()

    await jana.telegram.send("back_button_pressed")
    await expect(jana.app.get_by_role("dialog")).to_have_count(0)
    await expect(jana.button("Delete my data")).to_be_focused()

    jana.telegram.events.clear()
    await jana.telegram.send("back_button_pressed")
    await expect(jana.app.get_by_role("heading", name="Sedma")).to_be_focused()
    await jana.telegram.received("web_app_setup_back_button", is_visible=False)


async def test_the_oldest_client_is_asked_for_nothing_that_it_lacks(devices, server):
    jana = await devices.phone(server, sign_launch(1), version="6.0", theme={})
    complaints = []
    jana.page.on("console", lambda line: "not supported" in line.text and complaints.append(line))
    await jana.page.reload()
    await jana.open_table(computers=1)
    await jana.move()
    await jana.button("Back").click()

    await expect(jana.text("Your tables")).to_be_visible()
    asked = " ".join(name for name, _ in jana.telegram.events)
    assert "web_app_ready" in asked
    assert [word for word in ("haptic", "back_button", "swipe", "write") if word in asked] == []
    assert complaints == []


async def test_a_chosen_language_shows_at_once_reaches_the_server_and_is_kept(devices, server):
    jana = await devices.phone(server, sign_launch(1, language="en"))
    await jana.text("Playing as").wait_for()
    sent = []
    jana.page.on("websocket", lambda ws: ws.on("framesent", lambda f: sent.append(json.loads(f))))

    await jana.button("Settings").click()
    await jana.app.get_by_role("radio", name="Čeština").click()

    await expect(jana.app.get_by_role("dialog", name="Nastavení")).to_be_visible()
    await eventually(lambda: sent)
    assert (sent[0]["type"], sent[0]["language"]) == ("hello", "cs")
    await jana.page.reload()
    await expect(jana.button("Hrát s kamarády")).to_be_visible()
    await expect(jana.app.locator("html")).to_have_attribute("lang", "cs")


async def test_play_is_felt_but_not_heard_until_sounds_are_switched_on(devices, server):
    profile = await devices.profile()
    await profile.add_init_script(_COUNT_NOTES)
    jana = await devices.phone(server, sign_launch(1), profile)
    await jana.open_table(computers=1)
    await jana.move()
    await jana.telegram.received("web_app_trigger_haptic_feedback", impact_style="light")
    assert await jana.page.evaluate("notes") == 0

    await jana.button("Back").click()
    await jana.button("Settings").click()
    await jana.app.get_by_role("switch", name="Sounds").click()
    await jana.button("Done").click()
    await jana.open_table(computers=1)
    await jana.move()

    await eventually(lambda: jana.page.evaluate("notes"))


async def test_the_ways_to_play_fit_between_late_insets_before_the_socket_is_up(devices, server):
    profile = await devices.profile(SMALLEST_PHONE)
    await profile.route_web_socket("**/ws", lambda socket: None)
    jana = await devices.phone(server, sign_launch(1), profile)
    await expect(jana.text("Connecting…")).to_be_visible()

    await jana.telegram.send("safe_area_changed", top=47, bottom=34, left=0, right=0)
    await jana.telegram.send("content_safe_area_changed", top=46, bottom=0, left=0, right=0)

    for name in ("Settings", *WAYS_TO_PLAY):
        box = await jana.button(name).bounding_box()
        assert 93 <= box["y"] <= 568 - 34 - box["height"], name
    await jana.button("Quick match").click()
    await jana.telegram.send("viewport_changed", height=480, is_state_stable=True, is_expanded=True)
    box = await jana.button("Cancel").bounding_box()
    assert box["y"] + box["height"] <= 480 - 34
