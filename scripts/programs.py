"""Finds or installs the programs that the tests need, and leaves them on PATH or in CHROMIUM."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from environment import PYTHON, TOOLS, say, succeeds

_BROWSERS = (
    "chromium-headless-shell",  # It draws no window, and so takes less CPU.
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
_PLAYWRIGHTS_BROWSER = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    print(playwright.chromium.executable_path)
"""


def provide_redis() -> None:
    private = TOOLS / "redis"
    os.environ["PATH"] += f"{os.pathsep}{private / 'bin'}"
    if _runs("redis-server") or _runs("valkey-server"):
        return
    say("Installing redis-server")
    conda = ("create", "--yes", "--quiet", "--prefix", private, "-c", "conda-forge", "redis-server")
    installed = (
        _apt_install("redis-server")
        or succeeds("brew", "install", "redis")
        or succeeds("micromamba", *conda)
    )
    if not (installed and _runs("redis-server")):
        sys.exit("The tests need Redis. Install it, as with: sudo apt-get install redis-server")


def provide_chromium() -> None:
    if os.environ.get("CHROMIUM"):
        return
    browser = _find_browser()
    if browser is None:
        say("Installing Chromium")
        if not (_apt_install("chromium-headless-shell") or _apt_install("chromium")):
            succeeds(PYTHON, "-m", "playwright", "install", "--no-shell", "chromium")
        browser = _find_browser()
    if browser is None:
        sys.exit("The tests need Chromium. Install it, as with: sudo apt-get install chromium")
    os.environ["CHROMIUM"] = browser


def provide_webkit() -> None:
    if sys.platform != "linux":
        say("The WebKit test runs only on Linux, and will be skipped")
        return
    if _has_webkit():
        return
    say("Installing WebKit")
    if not (_apt_install("webkit2gtk-driver", "xvfb") and _has_webkit()):
        sys.exit(
            "The tests need WebKit. Install it, as with: "
            "sudo apt-get install webkit2gtk-driver xvfb"
        )


def provide_caddy() -> None:
    private = TOOLS / "caddy"
    os.environ["PATH"] += f"{os.pathsep}{private / 'usr/bin'}"
    if succeeds("caddy", "version", quiet=True):
        return
    say("Installing Caddy")
    conda = (
        "create",
        "--yes",
        "--quiet",
        "--prefix",
        private / "usr",
        "-c",
        "conda-forge",
        "caddy",
    )
    installed = (
        _apt_unpack("caddy", private)
        or succeeds("brew", "install", "caddy")
        or succeeds("micromamba", *conda)
    )
    if not (installed and succeeds("caddy", "version", quiet=True)):
        sys.exit("The tests need Caddy. Put it on PATH: https://caddyserver.com/docs/install")


def _has_webkit() -> bool:
    return all(map(shutil.which, ("WebKitWebDriver", "Xvfb")))


def _find_browser() -> str | None:
    return next(filter(_runs, _BROWSERS), None) or _playwrights_browser()


def _runs(program: str) -> bool:
    return succeeds(program, "--version", quiet=True)


def _playwrights_browser() -> str | None:
    asked = subprocess.run([PYTHON, "-c", _PLAYWRIGHTS_BROWSER], capture_output=True, text=True)
    path = asked.stdout.strip()
    return path if Path(path).is_file() and _runs(path) else None


def _apt_install(*packages: str) -> bool:
    """Only as root, as in a container: we never ask for a password."""
    if os.geteuid() != 0 or not shutil.which("apt-get"):
        return False
    apt = ("env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "--yes")
    succeeds(*apt, "update")
    return succeeds(*apt, "install", "--no-install-recommends", *packages)


def _apt_unpack(package: str, folder: Path) -> bool:
    """Needs no root. Installing the package instead would start its service."""
    if not shutil.which("apt-get"):
        return False
    if os.geteuid() == 0:
        succeeds("apt-get", "-qq", "update")
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run(["apt-get", "-qq", "download", package], cwd=scratch)
        debs = Path(scratch).glob("*.deb")
        return any(succeeds("dpkg-deb", "--extract", deb, folder) for deb in debs)
