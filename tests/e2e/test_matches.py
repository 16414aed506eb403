"""Whole matches, from the first screen to the result."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.async_api import expect

from tests.e2e.player import on_turn, play_match
from tests.support.telegram import sign_launch


@pytest.mark.parametrize("players", [2, 3, 4])
async def test_friends_on_a_phone_and_on_the_web_finish_a_match(devices, start_with_bot, players):
    server = await start_with_bot()
    jana = await devices.phone(server, sign_launch(1, "Jana"))
    await jana.open_table(players, computers=players - 2, burning="Ends the deal")
    code = await jana.table_code()
    petr = await devices.web(server, sign_launch(2, "Petr", start_param=code))

    await play_match(jana, petr)

    assert len(jana.views[-1]["seats"]) == players
    assert jana.views[-1]["record"] == petr.views[-1]["record"]


async def test_two_tabs_are_two_guests_who_finish_a_match(devices, start_server):
    server = await start_server()
    profile = await devices.profile()
    host = await devices.tab(server.url, profile)
    await host.open_table()
    link = await host.app.get_by_role("textbox", name="Invitation link").input_value()
    guest = await devices.tab(link, profile)
    cards = await guest.cards()

    await guest.page.reload()

    assert await guest.cards() == cards
    assert set(cards).isdisjoint(await host.cards())
    await play_match(host, guest)
    await host.button("Home").click()
    await expect(host.button("New table")).to_be_visible()


async def test_one_tap_starts_a_match_against_the_computer(devices, start_server):
    guest = await devices.tab((await start_server()).url)

    await guest.button("Play the computer").click()
    await guest.play_to_the_end()
    finished = guest.views[-1]
    await guest.button("Play again").click()

    await expect(guest.page).to_have_url(re.compile(f"table=(?!{finished['table']})"))
    assert guest.views[-1]["rules"] == finished["rules"]


async def test_an_invitation_from_the_bot_leads_to_a_match_that_survives_a_killed_server(
    devices, start_with_bot, bot_api
):
    server = await start_with_bot()
    invitation = await bot_api.user(1, "Jana").asks("/play", bot_api.group())
    (code,) = parse_qs(urlsplit(invitation.buttons[0]["url"]).query)["startapp"]
    jana = await devices.phone(server, sign_launch(1, "Jana", start_param=code))
    petr = await devices.phone(server, sign_launch(2, "Petr", start_param=code))
    leader, other = await on_turn(jana, petr)
    await leader.move()
    await expect(other.trick).to_have_count(1)
    cards = await other.cards()

    await server.kill()
    await expect(other.text("Connecting…")).to_be_visible()
    await expect(other.playable).to_have_count(0)
    await server.start()

    await expect(other.playable).to_have_count(4)
    await expect(other.trick).to_have_count(1)
    assert await other.cards() == cards
    await expect(jana.text(re.compile("^Petr$")).first).to_be_visible()
    await play_match(jana, petr)
