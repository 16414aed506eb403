"""One Chromium for the whole run, to which each test connects."""

import os
import shutil
import signal
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

FONTS = Path(__file__).with_name("fonts")

_FLAGS = [
    "--headless",
    "--no-sandbox",
    "--no-first-run",
    "--no-startup-window",
    "--remote-debugging-port=0",
    "--disable-gpu",
    "--disable-dev-shm-usage",
    "--disable-extensions",
    "--disable-breakpad",
    "--hide-scrollbars",
    "--password-store=basic",
    "--use-mock-keychain",
    # Every player's tab is in the foreground.
    "--disable-background-timer-throttling",
    "--disable-backgrounding-occluded-windows",
    "--disable-renderer-backgrounding",
    # Each profile would start processes for pages that no test opens.
    "--disable-features=SpareRendererForSitePerProcess,WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
    "InitialWebUI,PreloadTopChromeWebUI,Translate,MediaRouter,OptimizationHints,PaintHolding,"
    # So would each navigation.
    "BackForwardCache,RenderDocument",
    # Nothing leaves this machine.
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-domain-reliability",
    "--disable-sync",
    "--no-pings",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
]


@contextmanager
def running_chromium(folder, *, system_fonts=False):
    """Gives the address for `connect_over_cdp`."""
    program = (
        os.environ.get("CHROMIUM")
        or shutil.which("chromium-headless-shell")
        or shutil.which("chromium")
    )
    assert program, "Install Chromium, or run scripts/test, which finds one."
    log, port_file = folder / "chromium.log", folder / "DevToolsActivePort"
    with log.open("wb") as output:
        process = subprocess.Popen(
            [program, *_FLAGS, f"--user-data-dir={folder}"],
            stdout=output,
            stderr=output,
            start_new_session=True,
            env=None if system_fonts else os.environ | {"FONTCONFIG_FILE": f"{FONTS}/fonts.conf"},
        )
    try:
        while not (port_file.exists() and "\n" in port_file.read_text()):
            assert process.poll() is None, log.read_text()
            time.sleep(0.02)
        yield f"http://127.0.0.1:{port_file.read_text().split()[0]}"
    finally:
        # The whole group, since Debian's program is a script that leaves the browser running.
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        process.wait()
