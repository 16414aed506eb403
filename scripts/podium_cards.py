"""Draw the app's four sevens as the pictures with which the bot decorates an evening's podium."""

import shutil
import subprocess
import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parent.parent
WEBAPP = ROOT / "webapp"
TARGET = ROOT / "app/sedma/bot/evenings/art"
SUITS = ("hearts", "leaves", "bells", "acorns")  # as the contact sheet orders them


def draw_sevens() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        esbuild = WEBAPP / "node_modules/.bin/esbuild"
        bundle = ["src/cards/sheet.tsx", "--bundle", "--log-level=warning", f"--outdir={folder}"]
        subprocess.run([esbuild, *bundle], cwd=WEBAPP, check=True)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(device_scale_factor=3)
        page.add_style_tag(path=Path(folder, "sheet.css"))
        page.add_style_tag(content="main { background: none; width: 1016px } .deck { gap: 8px }")
        page.add_script_tag(path=Path(folder, "sheet.js"))
        for row, suit in enumerate(SUITS):
            shot = page.locator(".deck .card").nth(8 * row).screenshot(omit_background=True)
            Image.open(BytesIO(shot)).save(TARGET / f"{suit}.webp", quality=92)


if __name__ == "__main__":
    draw_sevens()
