"""The owner's page, from the chat."""

import pytest
from playwright.async_api import expect

from tests.e2e.demo.people import BOT

pytestmark = pytest.mark.timings(telegram_rate_scale=0.02)

PETR = "\u2068Petr\u2069"  # as a button's label fences a name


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


async def test_an_owner_hides_a_reported_name_and_sees_a_phones_error(visitor, devices):
    jana, petr, zuzana = visitor.jana, visitor.petr, visitor.zuzana
    await petr.says("/play")
    await zuzana.opens("Sit down at the table", under="Petr invites you")
    await zuzana.through_menu("Report a name", f"Report: {PETR}")
    await expect(zuzana.button(f"Reported: {PETR}")).to_be_visible()
    await zuzana.button("Close").click()
    await zuzana.app.evaluate("setTimeout(() => null.seats)")

    await jana.says("/admin", BOT)
    await jana.opens("Open the owner's page")
    await jana.app.get_by_role("button", name="Reported names").click()
    await expect(jana.text("Reported 1×")).to_be_visible()
    await jana.button(f"Hide name: {PETR}").click()
    await expect(jana.button(f"Show name: {PETR}")).to_be_visible()
    await expect(jana.app.get_by_role("region", name="Log")).to_contain_text("Name hidden: Petr")
    table = zuzana.app.get_by_role("main")
    await expect(table).to_contain_text("Anonym")
    await expect(table).not_to_contain_text("Petr")

    await jana.button("Back").click()
    await jana.app.get_by_role("button", name="Errors").click()
    await expect(jana.text("TypeError")).to_be_visible()
    devices.errors.pop()

    await petr.goes_to(BOT)
    await expect(petr.message("has hidden your name")).to_be_visible()
