import json

import pytest
from click.testing import CliRunner
from playwright.async_api import expect

from sedma.cli import main
from sedma.tables import game
from tests.e2e.harness.player import play_match

WARNING = "Warning: a deal failed its check"
# As on a page that is served over plain HTTP.
NO_SUBTLE = "delete Crypto.prototype.subtle"

pytestmark = pytest.mark.timings(time_to_salt=20_000)  # However slow the machine.


def verify(record):
    return CliRunner().invoke(main, ["verify", "-", "--strict"], json.dumps(record))


def explanation(player):
    return player.app.get_by_role("dialog", name="Fair deals")


async def against_the_computer(devices, server, profile=None):
    jana = await devices.tab(server.url, profile)
    await jana.button("Play with friends").click()
    await jana.arrange(computers=1)
    await jana.play_to_the_end()
    return jana


async def test_two_tabs_check_a_deal_across_a_reload_and_then_its_rematch(devices, local_server):
    profile = await devices.profile()
    await profile.add_init_script(NO_SUBTLE)
    jana = await devices.tab(local_server.url, profile)
    await jana.open_table()
    petr = await devices.tab(f"{local_server.url}/?table={await jana.table_code()}", profile)
    await jana.hand.wait_for()
    await jana.page.reload()
    await jana.hand.wait_for()

    await play_match(jana, petr)
    record = jana.views[-1]["record"]
    assert "1 of 1 deals verified" in verify(record).stdout
    assert "salted by seats 0, 1" in verify(record).stdout
    await expect(petr.button("Fair deal, checked")).to_be_visible()
    await jana.button("Fair deal, checked").click()
    await expect(explanation(jana)).to_contain_text("every card you saw match")
    await expect(explanation(jana)).to_contain_text(record["deals"][0]["proof"]["seed"])
    await jana.button("Close").click()

    await jana.button("Rematch").click()
    await petr.button("Accept the rematch").click()
    for player in (jana, petr):
        await expect(player.match_result).to_be_hidden()
    await play_match(jana, petr)
    for player in (jana, petr):
        await expect(player.button("Fair deal, checked")).to_be_visible()

    await jana.page.evaluate("localStorage.clear()")
    await jana.page.reload()
    await expect(jana.button("Deal partly checked")).to_be_visible()


async def test_a_seed_changed_on_its_way_to_the_app_brings_a_warning(devices, local_server):
    def tamper(app):
        def deliver(frame):
            message = json.loads(frame)
            if "proof" in message:
                message["proof"]["seed"] = "5e" * 32
            app.send(json.dumps(message))

        app.connect_to_server().on_message(deliver)

    profile = await devices.profile()
    await profile.route_web_socket("**/ws", tamper)
    jana = await against_the_computer(devices, local_server, profile)
    await jana.button(WARNING).click()
    await expect(explanation(jana)).to_contain_text("a different number from the one it sealed")
    await jana.page.reload()
    await expect(jana.button(WARNING)).to_be_visible()


async def test_a_server_that_swaps_two_cards_is_caught_by_the_app_and_by_verify(
    devices, local_server, monkeypatch
):
    shuffle = game.fair_shuffle

    def rigged(*inputs):
        fair = shuffle(*inputs)
        return fair._replace(deck=(*fair.deck[:-2], *fair.deck[:-3:-1]))

    monkeypatch.setattr(game, "fair_shuffle", rigged)
    jana = await against_the_computer(devices, local_server)
    await jana.button(WARNING).click()
    await expect(explanation(jana)).to_contain_text("the cards you saw do not match the shuffle")
    assert "deal 1: altered: card 31" in verify(jana.views[-1]["record"]).stderr
