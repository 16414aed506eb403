import json

from playwright.async_api import expect

from tests.support.sockets import eventually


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
    await player.button("Profile").click()
    await expect(player.text("Latest matches")).to_be_visible()
    assert [url for url in requests if "/icon-" not in url] == []
