"""The two ways in which Telegram hosts a Mini App: a phone's web view and a web client's frame.

They follow Telegram's documentation and have not been compared with the real clients.
"""

import asyncio
import json
from contextlib import asynccontextmanager
from html import escape
from urllib.parse import parse_qs, quote, urlencode

from aiohttp import web

LIGHT_THEME = {
    "bg_color": "#ffffff",
    "secondary_bg_color": "#efeff4",
    "text_color": "#000000",
    "hint_color": "#707579",
    "button_color": "#2481cc",
    "button_text_color": "#ffffff",
}

_PHONE_BRIDGE = "window.TelegramWebviewProxy = {postEvent: (name, data) => record(name, data)}"
_WEB_CLIENT = """<!doctype html>
<meta name="viewport" content="width=device-width, initial-scale=1">
<script>
  addEventListener("message", ({data}) => {
    const {eventType, eventData} = JSON.parse(data);
    record(eventType, JSON.stringify(eventData));
  });
</script>
<iframe src="APP" style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"
  sandbox="allow-scripts allow-same-origin allow-popups allow-forms allow-modals
           allow-storage-access-by-user-activation"></iframe>
"""


def launch_url(server, init_data, *, platform="ios", version="8.0", theme=LIGHT_THEME):
    fragment = {
        "tgWebAppData": init_data,
        "tgWebAppVersion": version,
        "tgWebAppPlatform": platform,
        "tgWebAppThemeParams": json.dumps(theme),
    }
    start = parse_qs(init_data).get("start_param")
    query = f"?tgWebAppStartParam={start[0]}" if start else ""
    return f"{server.url}/{query}#{urlencode(fragment, quote_via=quote)}"


class _Client:
    """`events` holds what the app has posted, as (name, data); `send` answers it."""

    def __init__(self, page):
        self.page = page
        self.events = []
        self._news = asyncio.Event()

    async def received(self, name, **fields):
        """Wait for an event with these fields, and return the data of the latest."""
        async with asyncio.timeout(30):
            while True:
                for event, data in reversed(self.events):
                    if event == name and fields.items() <= data.items():
                        return data
                self._news.clear()
                await self._news.wait()

    def _record(self, name, data):
        self.events.append((name, json.loads(data or "null") or {}))
        self._news.set()


class PhoneClient(_Client):
    async def launch(self, url):
        await self.page.expose_function("record", self._record)
        await self.page.add_init_script(_PHONE_BRIDGE)
        await self.page.goto(url)
        return self.page.main_frame

    async def send(self, name, **data):
        await self.page.evaluate("event => Telegram.WebView.receiveEvent(...event)", [name, data])


class WebClient(_Client):
    async def launch(self, url, origin):
        await self.page.expose_function("record", self._record)
        await self.page.goto(f"{origin}/?{urlencode({'app': url})}")
        return await (await self.page.query_selector("iframe")).content_frame()

    async def send(self, name, **data):
        event = json.dumps({"eventType": name, "eventData": data})
        await self.page.evaluate("event => frames[0].postMessage(event, '*')", event)


@asynccontextmanager
async def web_client_host():
    """Serves the framing page as localhost, which is another site than the app's 127.0.0.1."""

    async def page(request):
        html = _WEB_CLIENT.replace("APP", escape(request.query["app"]))
        return web.Response(text=html, content_type="text/html")

    app = web.Application()
    app.router.add_get("/", page)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    try:
        yield f"http://localhost:{runner.addresses[0][1]}"
    finally:
        await runner.cleanup()
