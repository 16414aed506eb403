"""One Telegram phone that is taken from scene to scene, and resized and rethemed in place."""

import base64
import json
import subprocess
import sys
from functools import cache, reduce
from pathlib import Path
from urllib.parse import urlencode

import msgspec

from tests.e2e.harness.devices import PATIENCE_MS
from tests.e2e.harness.staging import answer_to
from tests.e2e.harness.telegram_clients import LIGHT_THEME, launch_url
from tests.e2e.scenes.positions import CODE

ROOT = Path(__file__).resolve().parents[3]
LANGUAGES = ("en", "cs", "sk")
SIZES = {
    "small": (320, 568),
    "usual": (390, 760),
    "sideways": (568, 320),
    "desktop": (1280, 800),
    "tall": (390, 1500),
}
THEMES = {
    "light": LIGHT_THEME,
    "dark": {
        "bg_color": "#17212b",
        "secondary_bg_color": "#232e3c",
        "text_color": "#f5f5f5",
        "hint_color": "#708499",
        "button_color": "#5288c1",
        "button_text_color": "#ffffff",
    },
}

# Or the notice of the public boards would lie over every rated and daily table.
_USUAL = {"listing": [{"type": "listing", "listed": True, "told": True}]}

_PREPARE = """{
  window.TelegramWebviewProxy = {postEvent() {}};
  localStorage.clear();
  sessionStorage.clear();
  const query = new URLSearchParams(location.search);
  const stored = JSON.parse(query.get("stored") ?? "{}");
  for (const entry of Object.entries(stored)) localStorage.setItem(...entry);
  window.violations = [];
  addEventListener("securitypolicyviolation", (event) =>
    violations.push(`${event.violatedDirective} blocks ${event.blockedURI}`));
  // Time is held, so no notice fades and no clock runs. A scene that waits is hurried until then.
  window.held = !query.has("waits");
  for (const name of ["setTimeout", "setInterval"]) {
    const start = window[name];
    window[name] = (action, ms) =>
      start(() => (held && ms > 200) || action(), held || ms >= 4000 ? ms : ms / 10);
  }
}"""
_SETTLE = """async () => {
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  for (const animation of document.getAnimations())
    if (animation.effect.getComputedTiming().endTime < 3000) animation.finish();
}"""
# As a choice in another window does. It waits for no frame, since measuring lays the page out.
_IN_EACH_LANGUAGE = """async (languages) => {
  const [key, found] = ["sedma.v1.language", {}];
  let english;
  for (const language of languages) {
    localStorage.setItem(key, JSON.stringify(language));
    dispatchEvent(new StorageEvent("storage", {key}));
    await scheduler.yield();
    if (language === "en") english = document.body.textContent;
    else if (document.body.textContent === english) throw new Error(`still no ${language}`);
    const measure = MEASURE
    found[language] = measure();
  }
  return found;
}"""
# In the page, since a round of Playwright's own waiting costs more than loading the scene.
_FIND = """async ([wanted, tap, patience]) => {
  const says = (part) => `${part.ariaLabel} ${part.textContent}`.includes(wanted);
  const exactly = (part) => (part.ariaLabel ?? part.textContent).trim() === wanted;
  for (const end = performance.now() + patience; performance.now() < end; ) {
    const css = wanted.startsWith("css=");
    const selector = css ? wanted.slice(4) : tap ? "button:enabled" : "body, [aria-label]";
    const parts = [...document.querySelectorAll(selector)].filter((p) => p.checkVisibility());
    const found = css ? parts[0] : (parts.findLast(exactly) ?? parts.find(says));
    if (found) return tap && found.click();
    await new Promise(requestAnimationFrame);
  }
  throw new Error(`no "${wanted}" in: ${document.body.innerText}`);
}"""


@cache
def _catalogues():
    command = [sys.executable, ROOT / "scripts/mini_app.py", "run", "--silent", "texts"]
    return json.loads(subprocess.check_output(command))


class Studio:
    """`errors` collects uncaught errors and requests to other origins."""

    def __init__(self, page, tools, server, patience):
        self.page = page
        self._tools = tools
        self.errors = []
        self._server = server
        self._patience = patience
        self._scene = self._socket = self._language = None
        self._offline = False
        self._visits = 0

    @classmethod
    async def open(cls, browser, server, *, patience=PATIENCE_MS):
        context = await browser.new_context(reduced_motion="reduce")
        await context.add_init_script(_PREPARE)
        page = await context.new_page()
        studio = cls(page, await context.new_cdp_session(page), server, patience)
        await page.route_web_socket("**/ws", studio._accept)
        page.on("pageerror", lambda error: studio.errors.append(str(error)))
        page.on("request", studio._check_origin)
        return studio

    async def enter(self, scene, language):
        """Leaves the page in the light theme."""
        self._scene, self._language, self._offline = scene, language, False
        self._visits += 1
        user = {"id": self._visits, "first_name": "Jana", "language_code": language}
        query = {"visit": self._visits, "stored": json.dumps(scene.stored)}
        if scene.waits:
            query["waits"] = 1
        if "join" in scene.answers:
            query["table"] = CODE
        if scene.link:
            query["table"] = scene.link
        url = launch_url(self._server, urlencode({"user": json.dumps(user)}))
        await self.page.goto(url.replace("#", f"?{urlencode(query)}#"))
        for tap in scene.taps:
            await self.find(tap, tap=True)
        if scene.offline:
            await self.find("table.hand")
            self._offline = True
            await self._socket.close()
        await self.find(scene.shows)
        await self.page.evaluate(f"held = true, ({_SETTLE})()")

    async def find(self, name, *, tap=False):
        if not name.startswith("css="):
            name = reduce(dict.__getitem__, name.split("."), _catalogues()[self._language])
        await self.page.evaluate(_FIND, [name, tap, self._patience])

    async def resize(self, size):
        width, height = SIZES[size]
        await self.page.set_viewport_size({"width": width, "height": height})
        viewport = {"height": height, "is_expanded": True, "is_state_stable": True}
        await self._tell("viewport_changed", viewport)

    async def retheme(self, theme):
        await self._tell("theme_changed", {"theme_params": THEMES[theme]})
        assert await self.page.evaluate("document.documentElement.dataset.theme") == theme

    async def in_each_language(self, measure):
        """What this JavaScript function gives, by language. A notice keeps its first words."""
        return await self.page.evaluate(_IN_EACH_LANGUAGE.replace("MEASURE", measure), LANGUAGES)

    async def screenshot(self):
        """A PNG, in half the time that Playwright's own takes."""
        shot = await self._tools.send("Page.captureScreenshot", {"optimizeForSpeed": True})
        return base64.b64decode(shot["data"])

    async def _tell(self, *event):
        tell = f"event => (Telegram.WebView.receiveEvent(...event), ({_SETTLE})())"
        await self.page.evaluate(tell, list(event))

    def _check_origin(self, request):
        if not request.url.startswith((f"{self._server.url}/", "data:")):
            self.errors.append(f"a request to {request.url}")

    def _accept(self, socket):
        def from_app(frame):
            request = json.loads(frame)
            answers = (_USUAL | self._scene.answers).get(request["type"])
            if answers is None:
                server.send(frame)
            for answer in answers or ():
                socket.send(json.dumps(answer_to(request, msgspec.to_builtins(answer))))

        def from_server(frame):
            message = json.loads(frame)
            who = {"name": "Jana", "owner": True} if message["type"] == "welcome" else {}
            socket.send(json.dumps(message | who))

        if self._offline:
            return
        self._socket, server = socket, socket.connect_to_server()
        socket.on_message(from_app)
        server.on_message(from_server)
