import json
from urllib.parse import urlsplit

from playwright.async_api import expect

from tests.support.sockets import eventually

UNLOADED = "This could not be loaded"


def with_new_fields(value):
    if isinstance(value, list):
        return [with_new_fields(item) for item in value]
    if isinstance(value, dict):
        return {key: with_new_fields(item) for key, item in value.items()} | {"novelty": [1]}
    return value


async def test_an_open_page_plays_on_with_a_later_release(devices, local_server):
    """That release has none of the page's files, and sends messages and fields that are new."""
    sockets, requests = [], []

    def relay(app):
        def from_later_release(frame):
            app.send(json.dumps({"type": "novelty", "table": "K7M2QX9P"}))
            app.send(json.dumps(with_new_fields(json.loads(frame))))

        server = app.connect_to_server()
        if sockets:
            server.on_message(from_later_release)
        sockets.append(app)

    async def gone(route):
        requests.append(route.request.url)
        await route.fulfill(status=404)

    profile = await devices.profile()
    await profile.route_web_socket("**/ws", relay)
    player = await devices.tab(local_server.url, profile)
    await player.open_table(2, computers=1)
    hand = await player.cards()

    await profile.route("**/*", gone)
    await sockets[0].close(code=1012)
    await eventually(lambda: len(sockets) > 1)

    assert await player.cards() == hand
    await player.play_to_the_end()
    await player.button("Home").click()
    assert [url for url in requests if "/icon-" not in url] == []

    await player.button("Profile").click()
    await expect(player.app.get_by_role("dialog", name=UNLOADED)).to_be_visible()
    await profile.unroute("**/*")
    await player.button("Reload Sedma").click()
    await player.button("Profile").click()
    await expect(player.text("Latest matches")).to_be_visible()


async def test_a_first_table_loads_only_what_the_page_names(devices, local_server, http):
    """So the test of the page's weight counts everything."""
    page = await (await http.get(local_server.url)).text()
    profile, loaded = await devices.profile(), set()
    profile.on("request", lambda request: loaded.add(urlsplit(request.url).path))
    player = await devices.tab(local_server.url, profile)
    await player.button("Play the computer").click()
    await player.move()

    assert any(path.endswith(".js") for path in loaded)
    assert [path for path in loaded - {"/"} if f'"{path}"' not in page] == []

    await player.through_menu("Rules")
    rules = player.app.get_by_role("article", name="How to play")
    await expect(rules).to_have_css("row-gap", "24px")  # Its styles have come with it.


async def test_an_offline_phone_says_what_it_cannot_load_and_keeps_its_table(devices, local_server):
    profile = await devices.profile()
    player = await devices.tab(local_server.url, profile)
    await player.open_table(2, computers=1)
    hand = await player.cards()

    await profile.route("**/*", lambda route: route.abort("internetdisconnected"))
    await player.through_menu("Rules", "Reload Sedma")
    await expect(player.app.get_by_role("alert")).to_have_text("That did not work. Try again.")
    await player.button("Close").click()
    assert await player.cards() == hand

    await player.button("Back").click()
    await player.button("Profile").click()
    await player.app.get_by_role("dialog", name=UNLOADED).get_by_text("Close").click()
    await expect(player.text("Your tables")).to_be_visible()
