"""How long a deal against computers takes a quick player: ``python -m benchmarks.deal_time``."""

import asyncio
import json
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

import click

from tests.support.server import Server

try:
    from playwright.async_api import Browser, async_playwright

    from tests.e2e.harness.chromium import running_chromium
    from tests.e2e.harness.devices import NO_CARD_ART, SMALLEST_PHONE, add_style
except ModuleNotFoundError as error:
    raise SystemExit(f"This benchmark needs {error.name}. Run scripts/test first.") from None

REACTION_MS = 400
AT_ONCE = 4

# Plays the first card that it may, or else presses the pass. Gives the time up to the result.
_PLAY = """async (reaction) => {
  const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const move = () => document.querySelector('[aria-label="Your hand"] [aria-disabled="false"]')
    ?? document.querySelector('.table-own [data-kind="gold"][aria-disabled="false"]');
  while (!document.querySelector('[aria-label="Your hand"]')) await sleep(10);
  const dealt = performance.now();
  while (!document.querySelector('[aria-label^="Result of"]')) {
    if (move()) await sleep(reaction).then(() => move()?.click());
    await sleep(10);
  }
  return (performance.now() - dealt) / 1000;
}"""


async def one_deal(browser: Browser, url: str, players: int, *, fast: bool) -> float:
    context = await browser.new_context(viewport=SMALLEST_PHONE, locale="en-GB")
    await add_style(context, NO_CARD_ART)
    chosen = {"fast": fast, "computerPlayers": players, "computerLevel": "normal"}
    for name, value in chosen.items():
        stored = json.dumps(json.dumps(value))
        await context.add_init_script(f"localStorage.setItem('sedma.v1.{name}', {stored})")
    page = await context.new_page()
    await page.goto(url)
    await page.get_by_role("button", name="Play the computer").click()
    seconds: float = await page.evaluate(_PLAY, REACTION_MS)
    await context.close()
    return seconds


async def measure(folder: Path, sizes: tuple[int, ...], paces: tuple[str, ...], deals: int) -> None:
    server, turns = Server(folder, SEDMA_PACE=1), asyncio.Semaphore(AT_ONCE)

    async def in_turn(browser: Browser, players: int, pace: str) -> float:
        async with turns:
            return await one_deal(browser, server.url, players, fast=pace == "fast")

    try:
        await server.start()
        with running_chromium(folder) as address:
            async with async_playwright() as playwright:
                browser = await playwright.chromium.connect_over_cdp(address)
                for players, pace in ((players, pace) for players in sizes for pace in paces):
                    runs = (in_turn(browser, players, pace) for _ in range(deals))
                    times = await asyncio.gather(*runs)
                    spread = f"{min(times):.1f} to {max(times):.1f}"
                    print(f"{players} players, {pace}: {mean(times):.1f} s ({spread})", flush=True)
    finally:
        await server.stop()


@click.command()
@click.option("--players", multiple=True, default=(2, 3, 4), type=click.IntRange(2, 4))
@click.option(
    "--pace", multiple=True, default=("usual", "fast"), type=click.Choice(["usual", "fast"])
)
@click.option("--deals", default=8, type=click.IntRange(1), help="For each size and pace.")
def main(players: tuple[int, ...], pace: tuple[str, ...], deals: int) -> None:
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        asyncio.run(measure(Path(folder), players, pace, deals))


if __name__ == "__main__":
    main()
