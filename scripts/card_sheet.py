"""Draw the deck's contact sheet: large, at hand size, and overlapped as in a long trick."""

import argparse
import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from programs import provide_chromium

ROOT = Path(__file__).resolve().parent.parent
WEBAPP = ROOT / "webapp"


@contextmanager
def open_sheet(scale: float) -> Iterator[Page]:
    provide_chromium()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        esbuild = WEBAPP / "node_modules/.bin/esbuild"
        bundle = ["src/cards/sheet.tsx", "--bundle", "--log-level=warning", f"--outdir={folder}"]
        subprocess.run([esbuild, *bundle], cwd=WEBAPP, check=True)
        browser = playwright.chromium.launch(executable_path=shutil.which(os.environ["CHROMIUM"]))
        page = browser.new_page(device_scale_factor=scale)
        page.add_style_tag(path=Path(folder, "sheet.css"))
        page.add_script_tag(path=Path(folder, "sheet.js"))
        yield page


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", nargs="?", type=Path, default=ROOT / "docs/images/cards.png")
    parser.add_argument("--scale", type=float, default=1, help="device pixels per CSS pixel")
    arguments = parser.parse_args()
    with open_sheet(arguments.scale) as sheet:
        sheet.locator("main").screenshot(path=arguments.target)
