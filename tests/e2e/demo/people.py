"""The demo's chat page in English, and the made-up people in it."""

import json
from contextlib import asynccontextmanager
from urllib.parse import parse_qs

import aiohttp
from playwright.async_api import async_playwright, expect

from tests.e2e.harness.chromium import running_chromium
from tests.e2e.harness.devices import PATIENCE_MS, Devices
from tests.e2e.harness.player import Player
from tests.support.sockets import eventually

WIDE = {"width": 1280, "height": 860}  # room for two people side by side
BOT = "Sedma"
GROUP = "U Sedmy"


class Visitor:
    """Someone with the chat page open. `newcomer` has never started the bot."""

    def __init__(self, page):
        self.page = page
        self.jana, self.petr, self.zuzana, self.newcomer = (
            Person(page, name) for name in ("Jana", "Petr", "Zuzana", "Matúš")
        )

    @classmethod
    async def arrive(cls, devices, url, viewport=WIDE, **options):
        """A request to any other origin counts as one of the page's errors."""
        await _all_speak_english(url)
        profile = await devices.profile(viewport, **options)
        profile.on(
            "request",
            lambda sent: sent.url.startswith(f"{url}/") or devices.errors.append(sent.url),
        )
        visitor = cls(await profile.new_page())
        await visitor.page.goto(f"{url}/chat")
        return visitor


async def _all_speak_english(url):
    async with aiohttp.ClientSession() as http, http.ws_connect(f"{url}/chat/ws") as socket:
        for person in (await socket.receive_json())["people"]:
            request = {"type": "set_language", "id": 1, "person": person["id"], "language": "en"}
            await socket.send_json(request)
            while (answer := await socket.receive_json())["type"] == "state":
                pass
            assert answer["type"] == "done", answer


class Person(Player):
    """They chat in their pane. Once they have opened the app, they do all that a Player does."""

    def __init__(self, page, name):
        super().__init__(page)
        self.name = name
        self.pane = page.locator(f'.pane[data-person="{name}"]')
        self.frame = self.pane.locator("iframe")
        self.text_box = self.pane.get_by_role("textbox")

    async def takes_the_phone(self):
        """Switches the page to this person."""
        await self.page.locator("nav.people").get_by_role("button", name=self.name).click()

    async def goes_to(self, chat):
        await self.takes_the_phone()
        await self.pane.get_by_role("navigation").get_by_role("button", name=chat).click()

    async def says(self, text, chat=GROUP):
        await self.goes_to(chat)
        await self.text_box.fill(text)
        await self.text_box.press("Enter")

    def message(self, text):
        """The latest one with this text in their open chat."""
        return self.pane.locator(".message").filter(has_text=text).last

    def control(self, name):
        """A button of the messenger or of the app's frame. The app's own are `button`."""
        return self.pane.get_by_role("button", name=name, exact=True).last

    def dialog(self, title):
        return self.pane.get_by_role("dialog", name=title)

    async def presses(self, label, under=None):
        """The latest button with this label, or the one under the message with that text."""
        await self.takes_the_phone()
        place = self.message(under) if under else self.pane
        await place.get_by_role("button", name=label, exact=True).last.click()

    async def opens(self, label, under=None):
        """Presses a button that opens the Mini App, and waits until it has signed in."""
        signed_in = len(self.sockets)
        await self.presses(label, under)
        await eventually(lambda: len(self.sockets) > signed_in)
        self.app = await (await self.frame.element_handle()).content_frame()

    async def closes_the_app(self):
        await self.app.evaluate("Telegram.WebApp.close()")
        await expect(self.frame).to_have_count(0)

    def _listen(self, socket):
        """The page has everyone's sockets, and `hello` tells whose each is."""

        def sent(frame):
            launch = parse_qs(json.loads(frame).get("init_data", ""))
            if "user" in launch and json.loads(launch["user"][0])["first_name"] == self.name:
                Player._listen(self, socket)

        socket.on("framesent", sent)


@asynccontextmanager
async def own_browser(folder, *, system_fonts=False):
    """The `devices` fixture, for use outside tests/e2e."""
    expect.set_options(timeout=PATIENCE_MS)
    with running_chromium(folder, system_fonts=system_fonts) as address:
        async with async_playwright() as playwright:
            devices = Devices(await playwright.chromium.connect_over_cdp(address), None)
            yield devices
            assert devices.errors == []
