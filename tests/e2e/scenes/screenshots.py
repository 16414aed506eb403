"""What scripts/screenshots runs."""

import asyncio
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from playwright.async_api import Error, async_playwright

from tests.e2e.harness.chromium import running_chromium
from tests.e2e.scenes.catalogue import GROUPS
from tests.e2e.scenes.studio import LANGUAGES, ROOT, SIZES, THEMES, Studio
from tests.support.server import Server

_SHEET = """<!doctype html><meta charset="utf-8">
<body style="margin: 8px; display: flex; flex-wrap: wrap; gap: 8px; align-items: start;
  background: #555; color: white; font: 14px sans-serif">"""
_SHEET_WIDTH = 2000
_PER_SHEET = {"small": 18, "usual": 10, "sideways": 12, "desktop": 12, "tall": 5}


async def shoot(studio, scenes, language, sizes, themes, folder):
    """Returns the scenes that it could not reach."""
    missed = []
    for scene in scenes:
        try:
            await studio.enter(scene, language)
        except (Error, KeyError) as error:
            missed.append(f"{scene.name} in {language}: {error!r:.300}")
            continue
        for size in sizes:
            if size == "tall" and not scene.long:
                continue
            await studio.resize(size)
            for theme in themes:
                await studio.retheme(theme)
                path = folder / f"{language}-{size}-{theme}" / f"{scene.name}.png"
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(await studio.screenshot())
    return missed + studio.errors


async def make_sheets(browser, folder):
    page = await browser.new_page(viewport={"width": _SHEET_WIDTH + 16, "height": 100})
    for series in sorted(folder.glob("*-*-*/")):
        size, shots = series.name.split("-")[1], sorted(series.iterdir())
        width, count = min(SIZES[size][0], 656), _PER_SHEET[size]
        for start in range(0, len(shots), count):
            figures = (
                f'<div>{shot.stem}<br><img width="{width}" src="{shot.as_uri()}"></div>'
                for shot in shots[start : start + count]
            )
            sheet = folder / "sheet.html"
            sheet.write_text(_SHEET + "".join(figures))
            await page.goto(sheet.as_uri())
            name = f"{series.name}-{start // count + 1}.png"
            await page.screenshot(path=folder / "sheets" / name, full_page=True)
            sheet.unlink()


async def run(scratch, scenes, languages, sizes, themes, folder):
    async def in_language(language):
        studio = await Studio.open(browser, server, patience=8000)
        # Wide screens have room for any language.
        wanted = [s for s in sizes if language == languages[0] or s in ("small", "usual")]
        return await shoot(studio, scenes, language, wanted, themes, folder)

    server = Server(scratch)
    try:
        await server.start()
        with running_chromium(scratch) as address:
            async with async_playwright() as playwright:
                browser = await playwright.chromium.connect_over_cdp(address)
                faults = await asyncio.gather(*map(in_language, languages))
                await make_sheets(browser, folder)
    finally:
        await server.stop()
    return [fault for some in faults for fault in some]


def _some(name, choices):
    choice = click.Choice(list(choices))
    return click.option(f"--{name}", f"{name}s", type=choice, multiple=True, default=list(choices))


@click.command()
@click.argument("names", nargs=-1)
@_some("language", LANGUAGES)
@_some("size", SIZES)
@_some("theme", THEMES)
def main(names, languages, sizes, themes):
    """Shoots the scenes whose names contain one of NAMES, or all, into screenshots/."""
    every = [scene for group in GROUPS.values() for scene in group()]
    scenes = [scene for scene in every if any(name in scene.name for name in names or [""])]
    if not scenes:
        raise click.UsageError(f"The scenes are {', '.join(scene.name for scene in every)}.")
    folder = ROOT / "screenshots"
    shutil.rmtree(folder, ignore_errors=True)
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        faults = asyncio.run(run(Path(scratch), scenes, languages, sizes, themes, folder))
    click.echo(f"{len(list(folder.glob('*-*/*.png')))} screenshots; see {folder / 'sheets'}")
    if faults:
        raise click.ClickException("\n".join(faults))


if __name__ == "__main__":
    main(prog_name="scripts/screenshots")
