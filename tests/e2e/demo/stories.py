"""The ways to a first match, which are tried both in the checkout and in an installed wheel."""

import re

from playwright.async_api import expect

from tests.e2e.demo.people import BOT
from tests.e2e.harness.player import play_match


async def play_in_the_group(host, friend):
    await host.says("/play")
    await host.opens("Sit down at the table", under=f"{host.name} invites you")
    await host.arrange()
    code = await host.table_code()

    await expect(friend.message("invites you")).to_contain_text("played to 1.")
    await friend.presses("Join")
    await friend.opens("Open the table", under="Playing at table")
    await play_match(host, friend)

    view = host.views[-1]
    assert view["table"] == friend.views[-1]["table"] == code
    for person in (host, friend):
        await person.presses("Minimise the app")
        result = person.message("Result at table")
        await expect(result).to_contain_text(re.compile(f"{code[:4]} ?{code[4:]}"))
        for seat, score in zip(view["seats"], view["score"], strict=True):
            await expect(result).to_contain_text(re.compile(rf"{seat['name']}\W+{score}"))


async def meet_by_quick_match(one, other):
    for person in (one, other):
        await person.says("/quick", BOT)
    for person in (one, other):
        await person.opens("Open the table", under="Your match has begun")

    for person in (one, other):
        view = await person.told(lambda view: view["phase"] == "playing")
        assert view["kind"] == "quick"
        assert {seat["name"] for seat in view["seats"]} == {one.name, other.name}
        assert view["seats"][view["seat"]]["name"] == person.name
        assert len(await person.cards()) == 4
    assert one.views[-1]["table"] == other.views[-1]["table"]
