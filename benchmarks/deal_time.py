"""How long a deal against computers takes a quick player: ``python -m benchmarks.deal_time``."""

import asyncio
import json
from itertools import product
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory

import click

from sedma.protocol.views import Pace
from sedma.tables.rules.commands import Play, SetPace
from sedma.tables.rules.decide import decide
from sedma.tables.rules.timing import passes_by_itself
from tests.support.server import Server
from tests.support.tables import START, at, legal, table_of, when_due

try:
    from playwright.async_api import Browser, async_playwright

    from tests.e2e.harness.chromium import running_chromium
    from tests.e2e.harness.devices import NO_CARD_ART, SMALLEST_PHONE, add_style
except ModuleNotFoundError as error:
    raise SystemExit(f"This benchmark needs {error.name}. Run scripts/test first.") from None

REACTION_MS = 400
AT_ONCE = 2
# The cards fly as usual. Without a graphics card, painting them would slow the page.
UNPAINTED = "html { opacity: 0 }" + NO_CARD_ART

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


def scheduled(players: int, pace: Pace, seed: int) -> float:
    """The seconds of a deal by the server's own deadlines, with no burn and no delay on the way."""
    table = table_of(1, computers=["normal"] * (players - 1), seed=seed, burning="off")
    table, rng = decide(table, SetPace("0", pace), at()), Random(seed)
    while table.to_move is not None:
        if table.to_move == 0 and not passes_by_itself(table):
            move = Play("0", table.version, legal(table)[0])
            table = decide(table, move, at(table.changed_at + REACTION_MS, rng.getrandbits(32)))
        else:
            table = when_due(table, seed=rng.getrandbits(32))
    return float(table.changed_at - START) / 1000


async def one_deal(browser: Browser, url: str, players: int, *, fast: bool) -> float:
    context = await browser.new_context(viewport=SMALLEST_PHONE, locale="en-GB")
    await add_style(context, UNPAINTED)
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


async def measure(
    folder: Path, sizes: tuple[int, ...], paces: tuple[Pace, ...], deals: int
) -> None:
    server, turns = Server(folder, SEDMA_PACE=1), asyncio.Semaphore(AT_ONCE)

    async def in_turn(browser: Browser, players: int, pace: str) -> float:
        async with turns:
            return await one_deal(browser, server.url, players, fast=pace == "fast")

    try:
        await server.start()
        with running_chromium(folder) as address:
            async with async_playwright() as playwright:
                browser = await playwright.chromium.connect_over_cdp(address)
                for players, pace in product(sizes, paces):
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
@click.option("--deals", default=6, type=click.IntRange(0), help="In the browser, for each row.")
def main(players: tuple[int, ...], pace: tuple[Pace, ...], deals: int) -> None:
    for size, each in product(players, pace):
        seconds = mean(scheduled(size, each, seed) for seed in range(100))
        print(f"{size} players, {each}: {seconds:.1f} s as scheduled", flush=True)
    if not deals:
        return
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        asyncio.run(measure(Path(folder), players, pace, deals))


if __name__ == "__main__":
    main()
