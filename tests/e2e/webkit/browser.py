"""WebKitGTK on a display of its own, driven by plain WebDriver."""

import asyncio
import os
import shutil
import signal
import subprocess
from contextlib import asynccontextmanager, contextmanager, suppress

import aiohttp

from tests.e2e.harness.chromium import FONTS
from tests.support.redis.server import free_port

PATIENCE = 60
_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"  # WebDriver's key for a reference to one.
# The page may redraw or move an element between finding it and tapping it.
_MISSED = {"stale element reference", "element click intercepted", "element not interactable"}
_ENVIRONMENT = {
    "FONTCONFIG_FILE": f"{FONTS}/fonts.conf",
    "LANG": "C.UTF-8",
    # A test machine has no GPU and no desktop.
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    "WEBKIT_DISABLE_DMABUF_RENDERER": "1",
    "NO_AT_BRIDGE": "1",
    "GSETTINGS_BACKEND": "memory",
    "DBUS_SESSION_BUS_ADDRESS": "disabled:",
}


class DriverError(Exception):
    """Its arguments are WebDriver's name of the error, and the message."""


class WebKit:
    def __init__(self, http, url):
        self._http = http
        self._url = url

    async def command(self, path, method="POST", **body):
        body = body if method == "POST" else None
        async with self._http.request(method, f"{self._url}/{path}", json=body) as response:
            value = (await response.json())["value"]
        if not response.ok:
            raise DriverError(value["error"], value["message"])
        return value

    async def run(self, function, *arguments):
        """What this JavaScript function gives in the current frame."""
        script = f"return ({function})(...arguments)"
        return await self.command("execute/sync", script=script, args=arguments)

    async def until(self, function, *arguments):
        """Waits until the function gives something true, and returns that."""
        deadline = asyncio.get_running_loop().time() + PATIENCE
        while not (value := await self.run(function, *arguments)):
            if asyncio.get_running_loop().time() > deadline:
                text = await self.run("() => document.body.innerText")
                raise TimeoutError(f"{function} of {arguments} stays false. The page says: {text}")
            await asyncio.sleep(0.05)
        return value

    async def click(self, element):
        """With the real pointer. False if the element has gone, or something lies over it."""
        try:
            await self.command(f"element/{element[_ELEMENT]}/click")
        except DriverError as error:
            if error.args[0] not in _MISSED:
                raise
            return False
        return True


@asynccontextmanager
async def running_webkit(folder):
    for program in ("Xvfb", "WebKitWebDriver"):
        assert shutil.which(program), "Install webkit2gtk-driver and xvfb, or run scripts/test."
    # Nothing else of the environment, so no proxy and none of the developer's own desktop.
    environment = _ENVIRONMENT | {"PATH": os.environ["PATH"], "HOME": str(folder)}
    screen = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "800x1000x24"]
    with _running(screen, environment, stdout=subprocess.PIPE) as xvfb:
        display = (await asyncio.to_thread(xvfb.stdout.readline)).decode().strip()
        assert display, "Xvfb did not start."
        port = free_port()
        driver = ["WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"]
        with _running(driver, environment | {"DISPLAY": f":{display}"}) as process:
            # One connection for each command, so none is sent down one that the driver has closed.
            connector = aiohttp.TCPConnector(force_close=True)
            timeout = aiohttp.ClientTimeout(PATIENCE)
            async with aiohttp.ClientSession(connector=connector, timeout=timeout) as http:
                url = f"http://127.0.0.1:{port}"
                session = await _open_session(WebKit(http, url), process)
                yield WebKit(http, f"{url}/session/{session}")


async def _open_session(driver, process):
    """The driver starts `MiniBrowser --automation`."""
    async with asyncio.timeout(PATIENCE):
        while True:
            assert process.poll() is None, "WebKitWebDriver did not start."
            with suppress(aiohttp.ClientConnectorError):
                return (await driver.command("session", capabilities={}))["sessionId"]
            await asyncio.sleep(0.05)


@contextmanager
def _running(command, environment, **options):
    with subprocess.Popen(command, env=environment, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)  # The browser is in the driver's group.
