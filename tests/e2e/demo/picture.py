"""Shoots the README's first picture in the demo: `python -m tests.e2e.demo.picture`.

The deal is random, so run it again for other cards. It needs a font with emoji.
"""

import asyncio
from base64 import b64decode
from pathlib import Path
from tempfile import TemporaryDirectory

from sedma.demo.server import running
from sedma.runtime.settings import Settings
from sedma.runtime.timings import Timings
from tests.e2e.demo.people import Visitor, own_browser

PICTURE = Path(__file__).parents[3] / "docs/images/demo.webp"
WINDOW = {"width": 1200, "height": 860}
MARGIN = 16


async def set_the_scene(visitor):
    """Zuzana is on turn at a full table, and Jana has just opened another."""
    jana, petr, zuzana = visitor.jana, visitor.petr, visitor.zuzana
    await zuzana.says("/play 4")
    await petr.opens("Sit down at the table")
    await petr.play_on("Result of the match")
    await zuzana.opens("Sit down at the table")
    await zuzana.choose("Burning", "Off")
    await zuzana.button("+ Computer").first.click()
    await zuzana.told(lambda view: view["seats"][2])
    await visitor.newcomer.opens("Sit down at the table")
    await visitor.newcomer.play_on("Result of the match")
    await zuzana.takes_the_phone()
    while True:
        await zuzana.playable.first.wait_for()
        if await zuzana.trick.count() >= 2:
            break
        await zuzana.move()
        await asyncio.sleep(1)

    await jana.says("You started without me! Who's in for the next table?")
    await jana.says("/play 3")
    await jana.message("Jana invites you").wait_for()
    await jana.text_box.blur()
    await visitor.page.mouse.move(0, 0)


async def shoot(visitor):
    """The two panes. Playwright cannot write WebP, which is much smaller than PNG."""
    boxes = [await person.pane.bounding_box() for person in (visitor.jana, visitor.zuzana)]
    left, right = sorted(boxes, key=lambda box: box["x"])
    clip = {
        "x": left["x"] - MARGIN,
        "y": left["y"] - MARGIN,
        "width": right["x"] + right["width"] - left["x"] + 2 * MARGIN,
        "height": left["height"] + 2 * MARGIN,
        "scale": 1.5,
    }
    chromium = await visitor.page.context.new_cdp_session(visitor.page)
    options = {"format": "webp", "quality": 85, "clip": clip}
    return b64decode((await chromium.send("Page.captureScreenshot", options))["data"])


async def main(scratch):
    async with (
        running(Settings(port=0, pace=0), None, Timings(telegram_rate_scale=0.02)) as demo,
        own_browser(scratch, system_fonts=True) as devices,
    ):
        visitor = await Visitor.arrive(devices, demo.url, WINDOW, painted=True)
        await visitor.page.evaluate("localStorage['sedma.v1.hints'] = false")
        await set_the_scene(visitor)
        return await shoot(visitor)


if __name__ == "__main__":
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        PICTURE.write_bytes(asyncio.run(main(Path(scratch))))
