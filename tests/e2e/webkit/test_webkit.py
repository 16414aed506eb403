"""Every iPhone runs the app in WebKit."""

import sys
from pathlib import Path

import pytest

from tests.e2e.harness.loop import async_fixture
from tests.e2e.harness.telegram_clients import launch_url
from tests.e2e.webkit.browser import running_webkit
from tests.e2e.webkit.phone import Phone
from tests.support.telegram import sign_launch

pytestmark = [
    pytest.mark.browser,
    pytest.mark.skipif(sys.platform != "linux", reason="WebKitGTK's driver runs only on Linux"),
]

LAYOUT_FAULTS = (Path(__file__).parents[1] / "scenes/layout.js").read_text().rstrip(";\n")
RESULT = '[aria-label="Result of the match"]'


@async_fixture
async def webkit(tmp_path):
    async with running_webkit(tmp_path) as webkit:
        yield webkit


async def test_a_deal_is_played_in_webkit_on_the_smallest_phone(server, web_origin, webkit):
    async def fits():
        # Waited for, since a card or a sheet may still be on its way.
        await webkit.until(f"() => !({LAYOUT_FAULTS})().length")

    jana = Phone(webkit)
    await jana.launch(launch_url(server, sign_launch(1, "Jana")), web_origin)
    assert await webkit.run("() => [innerWidth, innerHeight]") == [320, 568]

    await jana.tap("Play with friends")
    await jana.choose("Game points to win", "1")
    await jana.choose("Burning", "Off")
    await webkit.until("() => view.rules.target === 1 && view.rules.burning === 'off'")
    await fits()
    await jana.tap("+ Computer")
    await webkit.until("() => view.legal?.length")
    await fits()

    await jana.play_on("Result of the match")
    result = await webkit.until("(result) => document.querySelector(result)?.textContent", RESULT)

    view = await webkit.run("() => view")
    assert (view["phase"], view["ending"]) == ("finished", "played")
    won = view["seat"] in view["credited"]
    assert ("You win the match" if won else "You lose the match") in result
    assert await webkit.run("() => errors") == []
