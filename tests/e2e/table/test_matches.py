"""Whole matches, from the first screen to the result."""

import re

import pytest
from playwright.async_api import expect

from tests.e2e.harness.player import on_turn, play_match
from tests.support.telegram import sign_launch


@pytest.mark.parametrize("players", [3, 4])
async def test_friends_on_a_phone_and_on_the_web_finish_a_match(devices, server, players):
    jana = await devices.phone(server, sign_launch(1, "Jana"))
    await jana.open_table(players, computers=players - 2, burning="Ends the deal")
    code = await jana.table_code()
    petr = await devices.web(server, sign_launch(2, "Petr", start_param=code))

    await play_match(jana, petr)

    assert len(jana.views[-1]["seats"]) == players
    assert jana.views[-1]["record"] == petr.views[-1]["record"]
    await jana.button("Challenge \u2068Petr\u2069").click()
    await expect(jana.app.get_by_role("region", name="Waiting for")).to_contain_text("Petr")


async def test_two_tabs_are_two_guests_who_finish_a_match(devices, local_server):
    profile = await devices.profile()
    host = await devices.tab(local_server.url, profile)
    await host.open_table()
    link = await host.app.get_by_role("textbox", name="Invitation link").input_value()
    guest = await devices.tab(link, profile)
    cards = await guest.cards()

    await guest.page.reload()

    assert await guest.cards() == cards
    assert set(cards).isdisjoint(await host.cards())
    await guest.play_on("Result of the match")
    last_deal = await host.play_until("Result of the deal")
    await expect(last_deal).to_contain_text("That was the last deal.")
    await play_match(host, guest)
    await host.page.reload()  # A table that has finished opens at the match's result.
    await host.button("Home").click()
    await expect(host.button("Play with friends")).to_be_visible()


async def test_one_tap_starts_a_ladder_match_whose_result_moves_the_step(devices, local_server):
    guest = await devices.tab(local_server.url)

    await guest.button("Play the computer").click()
    await guest.play_to_the_end()
    finished = guest.views[-1]
    await guest.match_result.get_by_role("button", name="Score sheet").click()
    deals = guest.app.get_by_role("dialog", name="Score sheet").locator("tbody")
    await expect(deals).to_have_count(len(finished["record"]["deals"]))
    await guest.button("Close").click()
    await guest.button("Play again").click()

    await expect(guest.page).to_have_url(re.compile(f"table=(?!{finished['table']})"))
    again = await guest.told(lambda view: view["table"] != finished["table"])
    assert again["rules"] == finished["rules"]
    step = 4 if 0 in finished["winners"] else 2
    await expect(guest.app.locator(".seat", has_text=f"step {step}")).to_be_visible()

    await guest.page.goto(local_server.url)
    await expect(guest.text(f"Step {step} of 12 · unfinished")).to_be_visible()
    await guest.button("Play the computer").click()
    await expect(guest.page).to_have_url(re.compile(f"table={again['table']}"))

    await guest.through_menu("Finish later")
    await guest.app.get_by_role("button", name="Remove the table").click()
    await expect(guest.app.get_by_role("dialog")).to_contain_text("You go down a step.")
    await guest.button("Resign").click()
    await expect(guest.text(f"Step {step - 1} of 12 · best {max(step, 3)}")).to_be_visible()


async def test_hard_can_be_chosen_at_every_table_size_and_is_remembered(devices, local_server):
    guest = await devices.tab(local_server.url)

    async def faces_hard_computers(players):
        await expect(guest.app.locator(".seat")).to_have_count(players)
        if players != 3:  # There the red king and its opponents are named instead, once known.
            await expect(guest.app.locator(".seat", has_text="hard")).to_have_count(players - 1)
        levels = [seat["computer"] for seat in guest.views[-1]["seats"]]
        assert levels == [None] + ["hard"] * (players - 1)
        await guest.page.goto(local_server.url)

    for players in (2, 3, 4):
        await guest.button("Level and players").click()
        await guest.choose("Opponent", "Fixed level")
        await guest.choose("Level", "Hard")
        await guest.choose("Players", players)
        await guest.button("Play").click()
        await faces_hard_computers(players)

    unfinished = guest.views[-1]["table"]
    await expect(guest.text("Hard · unfinished")).to_be_visible()
    await guest.button("Play the computer").click()
    await faces_hard_computers(4)
    assert guest.views[-1]["table"] == unfinished

    crosses = guest.app.get_by_role("button", name="Remove the table")
    for left in (3, 2, 1):
        await expect(crosses).to_have_count(left)
        await crosses.first.click()
    await expect(guest.text("Hard · 4 players")).to_be_visible()
    await expect(crosses).to_have_count(0)


async def test_the_host_chooses_each_computers_level(devices, local_server):
    host = await devices.tab(local_server.url)
    await host.open_table(4)

    await host.choose("Level of the computers you add", "Hard")
    await host.button("+ Computer").nth(1).click()
    await expect(host.text("hard · partner")).to_be_visible()
    await host.choose("Level of the computers you add", "Easy")
    await host.button("Start with computers").click()

    view = await host.told(lambda view: view["phase"] == "playing")
    assert [seat["computer"] for seat in view["seats"]] == [None, "easy", "hard", "easy"]
    await host.page.goto(local_server.url)
    await expect(host.text("Step 3 of 12")).to_be_visible()  # That choice left the ladder alone.


async def test_a_match_survives_a_killed_server(devices, start_server):
    server = await start_server()
    jana = await devices.tab(server.url)
    await jana.open_table()
    petr = await devices.tab(f"{server.url}/?table={await jana.table_code()}")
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
    await play_match(jana, petr)


async def test_the_host_chooses_length_and_rules_and_the_table_shows_them(devices, local_server):
    jana = await devices.tab(local_server.url)
    await jana.button("Play with friends").click()
    await jana.choose("Length of the match", "Fixed deals")
    await jana.told(lambda view: view["rules"].get("deals") == 4)
    await jana.choose("Length of the match", "To a score")
    await jana.told(lambda view: "deals" not in view["rules"])
    await jana.app.get_by_role("combobox", name="Another number").select_option("21")
    await jana.told(lambda view: view["rules"]["target"] == 21)
    await jana.choose("Length of the match", "Fixed deals")
    await jana.choose("Number of deals", 2)
    await jana.choose("Players", 3)
    await jana.choose("At a table of three", "Each alone")
    await jana.choose("Turning the round", "Always allowed")
    chosen = {"deals": 2, "three": "alone", "turn": "always"}
    await jana.told(lambda view: chosen.items() <= view["rules"].items())
    await jana.button("Start with computers").click()
    await expect(jana.text("deal 1 of 2")).to_be_visible()

    await jana.through_menu("Rules")
    rules = jana.app.get_by_role("dialog", name="How to play")
    await expect(rules).to_contain_text("The match lasts 2 deals.")
    await expect(rules).to_contain_text("With 30 points each, nobody scores.")
    await expect(rules).not_to_contain_text("takes like a seven")
