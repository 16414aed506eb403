"""The owner's page, from the chat."""

import pytest
from playwright.async_api import expect

from tests.e2e.demo.people import BOT

pytestmark = pytest.mark.timings(telegram_rate_scale=0.02)


async def test_an_owner_counts_a_player_and_shows_them_a_banner(visitor):
    jana, petr = visitor.jana, visitor.petr
    await petr.says("/help", BOT)
    await petr.opens("Play Sedma")
    await jana.says("/admin", BOT)
    await jana.opens("Open the owner's page")
    await jana.app.get_by_role("button", name="Day by day").click()
    players = jana.app.get_by_role("region", name="Players")
    await expect(players.get_by_role("definition")).to_have_text(["0", "2"])
    await players.locator("svg").click()
    await expect(players.get_by_role("definition")).to_have_text(["0", "0"])

    await jana.button("Back").click()
    await jana.app.get_by_role("button", name="Banner").click()
    await jana.app.get_by_label("Čeština").fill("Údržba <b>ve 22:00</b>")
    await jana.button("Show to all players").click()
    banner = petr.app.get_by_role("region", name="Announcement")
    await expect(banner).to_have_text("Údržba <b>ve 22:00</b>")
    await jana.button("Close").click()
    await expect(jana.app.get_by_role("region", name="Announcement")).to_have_count(0)
    await jana.button("Take it down").click()
    await expect(banner).to_have_count(0)

    # For him the page's address is that of a table that does not exist.
    await petr.app.evaluate("location.search = '?table=admin'")
    await expect(petr.app.get_by_role("alert")).to_have_text("No table has this code.")
