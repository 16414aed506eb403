"""The app in WebKit, in a frame as small as a phone: the browser's window cannot be so narrow."""

import asyncio
from urllib.parse import urlencode

from tests.e2e.harness.devices import SMALLEST_PHONE
from tests.e2e.harness.player import PLAY_ON
from tests.e2e.webkit.browser import PATIENCE

_OPEN_FRAME = """(url, {width, height}) => new Promise((loaded) => {
  window.record = () => {};
  const frame = document.querySelector("iframe");
  Object.assign(frame.style, {width: `${width}px`, height: `${height}px`});
  frame.onload = () => loaded(frame);
  frame.src = url;
})"""
# WebDriver runs nothing before a page's own scripts, so this comes just after them.
_WATCH = """() => {
  Object.assign(window, {errors: [], view: null});
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));

  const hear = ({data}) => {
    const message = JSON.parse(data);
    if (message.type === "table") window.view = message;
  };
  const {send} = WebSocket.prototype;
  WebSocket.prototype.send = function (data) {
    this.addEventListener("message", hear);
    send.call(this, data);
  };

  const wait = window.setTimeout;
  window.setTimeout = (action, ms, ...rest) => wait(action, ms < 4000 ? ms / 50 : ms, ...rest);
}"""
_BUTTON = """(name) => [...document.querySelectorAll("button:enabled")]
  .findLast((button) => (button.ariaLabel ?? button.textContent).trim().startsWith(name))"""
_OPTION = """(group, option) => [...document.querySelectorAll("fieldset")]
  .filter((choice) => choice.querySelector("legend")?.textContent === group)
  .flatMap((choice) => [...choice.querySelectorAll("label")])
  .find((label) => label.textContent === option)"""


class Phone:
    """In its page, `view` is the server's latest table, and `errors` holds the uncaught ones."""

    def __init__(self, webkit):
        self.webkit = webkit

    async def launch(self, url, origin):
        await self.webkit.command("window/rect", width=700, height=900)
        await self.webkit.command("url", url=f"{origin}/?{urlencode({'app': 'about:blank'})}")
        await self.webkit.command(
            "frame", id=await self.webkit.run(_OPEN_FRAME, url, SMALLEST_PHONE)
        )
        await self.webkit.run(_WATCH)

    async def tap(self, name):
        await self._tap(_BUTTON, name)

    async def choose(self, group, option):
        await self._tap(_OPTION, group, option)

    async def play_on(self, until):
        await self.webkit.run(PLAY_ON, until)

    async def _tap(self, finder, *arguments):
        async with asyncio.timeout(2 * PATIENCE):
            while not await self.webkit.click(await self.webkit.until(finder, *arguments)):
                pass
