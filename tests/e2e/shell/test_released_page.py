"""A release's page, left open across an upgrade, plays on.

Each archive in tests/release/pages is the Mini App as a release built it, packed in its checkout:

    tar -C app/sedma/static --exclude='*.gz' --exclude='*.br' -cJf NAME.tar.xz index.html assets

This test names the old page's buttons itself, since `Player` follows today's page.
"""

import json
import mimetypes
import tarfile
from pathlib import Path

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from playwright.async_api import expect

from tests.support.sockets import eventually, has_choice

PAGES = sorted(Path(__file__).parents[2].glob("release/pages/*.tar.xz"))

_PLAY_ON = """() => {
  const timer = setInterval(() => {
    if (document.querySelector('[aria-label="Result of the match"]')) return clearInterval(timer);
    document.querySelector('[aria-label="Your hand"] [aria-disabled="false"]')?.click();
  }, 15);
}"""


class OldPage:
    def __init__(self, page):
        self.page = page
        self.hand = page.get_by_role("region", name="Your hand")
        self.playable = self.hand.get_by_role("button", disabled=False)
        self.heard = []
        page.on("websocket", self._listen)

    async def load(self, archive, server):
        """The archive is served at the server's address, and is gone before that starts."""
        with tarfile.open(archive) as tar:
            files = {f"/{each.name}": tar.extractfile(each).read() for each in tar if each.isfile()}

        async def serve(request):
            path = request.path.removesuffix("/") or "/index.html"
            if path not in files:
                raise web.HTTPNotFound
            return web.Response(body=files[path], content_type=mimetypes.guess_type(path)[0])

        async with RawTestServer(serve, port=server.port):
            await self.page.goto(server.url)

    async def meet(self, server):
        await server.start()
        await self.page.evaluate("dispatchEvent(new Event('online'))")  # Or it tries a bit later.

    async def press(self, *names):
        for name in names:
            await self.page.get_by_role("button", name=name, exact=True).last.click()

    async def choose(self, group, option):
        choices = self.page.get_by_role("group", name=group)
        radio = choices.get_by_role("radio", name=option, exact=True)
        await radio.click(force=True)
        await expect(radio).to_be_checked()

    def view(self):
        """The latest table that it was sent."""
        return next((each for each in reversed(self.heard) if each["type"] == "table"), None)

    async def told(self, condition):
        return await eventually(lambda: (view := self.view()) and condition(view) and view)

    def _listen(self, socket):
        socket.on("framereceived", lambda frame: self.heard.append(json.loads(frame)))


@pytest.mark.parametrize("archive", PAGES, ids=lambda path: path.name.partition(".")[0])
async def test_a_released_page_plays_on_across_an_upgrade(archive, devices, make_server):
    server = make_server()
    page = await (await devices.profile()).new_page()
    old, requests = OldPage(page), []
    await old.load(archive, server)
    page.on("request", lambda request: requests.append(request.url))
    await old.meet(server)

    await old.press("Play with friends")
    await old.choose("Game points to win", "1")
    await old.told(lambda view: view["rules"]["target"] == 1)
    await old.choose("Burning", "Off")
    await old.told(lambda view: view["rules"]["burning"] == "off")
    await old.press("+ Computer")
    first = await old.told(has_choice)
    await old.playable.first.click()
    before = await old.told(lambda view: view["version"] > first["version"] and has_choice(view))

    await server.stop()
    old.heard.clear()
    await old.meet(server)

    assert (await old.told(has_choice))["hand"] == before["hand"]
    await expect(old.hand.get_by_role("img")).to_have_count(len(before["hand"]))
    await page.evaluate(_PLAY_ON)
    await page.get_by_role("dialog", name="Result of the match").wait_for(timeout=120_000)
    assert old.view()["ending"] == "played"
    await old.press("Home", "Profile")
    await expect(page.get_by_text("Latest matches")).to_be_visible()
    assert [message for message in old.heard if message["type"] == "error"] == []
    # Today's server has none of its files, so the page must need no more of them.
    assert [url for url in requests if "/icon-" not in url] == []
