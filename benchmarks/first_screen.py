"""How soon a slow phone can play: ``python -m benchmarks.first_screen``."""

import asyncio
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click

from tests.support.server import Server

try:
    from playwright.async_api import Browser, async_playwright

    from tests.e2e.harness.chromium import running_chromium
    from tests.e2e.harness.devices import USUAL_PHONE
    from tests.e2e.harness.telegram_clients import launch_url
except ModuleNotFoundError as error:
    raise SystemExit(f"This benchmark needs {error.name}. Run scripts/test first.") from None

NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}
CPU_SLOWDOWN = 4

# Both moments count from the start of the navigation.
_WATCH = """
window.TelegramWebviewProxy = {postEvent() {}};
window.painted = new Promise((resolve) => {
  const look = () => document.querySelector("main button:enabled")
    ? setTimeout(() => resolve(performance.now()))  // A task after the frame that draws it.
    : requestAnimationFrame(look);
  requestAnimationFrame(look);
});
window.signedIn = new Promise((resolve) => {
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      this.addEventListener("message", () => resolve(performance.now()));
    }
  };
});
"""
_READ = """async () => [
  await painted,
  await signedIn,
  performance.getEntries().reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0),
]"""


async def load(browser: Browser, server: Server) -> list[float]:
    context = await browser.new_context(viewport=USUAL_PHONE, device_scale_factor=2)
    await context.add_init_script(_WATCH)
    page = await context.new_page()
    tools = await context.new_cdp_session(page)
    await tools.send("Network.enable")
    await tools.send("Network.emulateNetworkConditions", NETWORK)
    await tools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    await page.goto(launch_url(server, ""))
    figures: list[float] = await page.evaluate(_READ)
    await context.close()
    return figures


async def measure(folder: Path, runs: int) -> None:
    server = Server(folder)
    try:
        await server.start()
        with running_chromium(folder) as address:
            async with async_playwright() as playwright:
                browser = await playwright.chromium.connect_over_cdp(address)
                loads = [await load(browser, server) for _ in range(runs)]
    finally:
        await server.stop()
    painted, signed_in, sizes = zip(*loads, strict=True)
    for name, times in (("home screen drawn", painted), ("signed in", signed_in)):
        print(f"{name}: median {median(times):.0f} ms, {min(times):.0f} to {max(times):.0f}")
    print(f"downloaded: {max(sizes) / 1000:.1f} kB")


@click.command()
@click.option("--runs", default=9, type=click.IntRange(1), help="Loads, each with a cold cache.")
def main(runs: int) -> None:
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        asyncio.run(measure(Path(folder), runs))


if __name__ == "__main__":
    main()
