"""Phones and browser tabs with the app open on them."""

import json

from tests.e2e.harness.player import Player
from tests.e2e.harness.telegram_clients import PhoneClient, WebClient, launch_url

PATIENCE_MS = 30_000
USUAL_PHONE = {"width": 390, "height": 760}
SMALLEST_PHONE = {"width": 320, "height": 568}

# Pauses meant for people pass fifty times faster. Waits for the server are longer, and stay.
_SHORT_PAUSES = """{
  const wait = window.setTimeout;
  window.setTimeout = (action, ms, ...rest) => wait(action, ms < 4000 ? ms / 50 : ms, ...rest);
}"""
# Drawing takes nearly half of the browser's time, and few tests look at pixels. Under these styles
# everything keeps its place, its name and its clicks.
NO_CARD_ART = ".card use { display: none }"
_UNPAINTED = "html { opacity: 0 }" + NO_CARD_ART


async def add_style(context, css):
    """To every page and frame, in a way that the content security policy allows."""
    await context.add_init_script(f"""{{
      const sheet = new CSSStyleSheet();
      sheet.replaceSync({json.dumps(css)});
      document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
    }}""")


class Devices:
    def __init__(self, browser, web_origin):
        self.errors = []
        self.browser = browser
        self._web_origin = web_origin

    async def profile(self, viewport=USUAL_PHONE, *, hurried=True, painted=False, **options):
        """A browser profile: its tabs share storage. A hurried one is blank unless `painted`."""
        options = {"locale": "en-GB", "reduced_motion": "reduce" if hurried else None} | options
        context = await self.browser.new_context(viewport=viewport, **options)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: self.errors.append(error.error))
        if hurried:
            await context.add_init_script(_SHORT_PAUSES)
        if hurried and not painted:
            await add_style(context, _UNPAINTED)
        return context

    async def tab(self, url, profile=None):
        """The app in an ordinary browser."""
        player = await self._player(profile)
        await player.page.goto(url)
        return player

    async def phone(self, server, init_data, profile=None, **launch):
        """The app in Telegram on a phone."""
        player = await self._player(profile)
        player.telegram = PhoneClient(player.page)
        player.app = await player.telegram.launch(launch_url(server, init_data, **launch))
        return player

    async def web(self, server, init_data, profile=None):
        """The app in Telegram's web client."""
        player = await self._player(profile)
        player.telegram = WebClient(player.page)
        url = launch_url(server, init_data, platform="weba")
        player.app = await player.telegram.launch(url, self._web_origin)
        return player

    async def _player(self, profile):
        return Player(await (profile or await self.profile()).new_page())
