"""The bot's call opens a closed app at the right table. tests/demo/running has every kind."""

import pytest

from tests.e2e.demo.people import BOT
from tests.e2e.harness.player import play_match

pytestmark = pytest.mark.timings(telegram_rate_scale=0.02)


async def test_a_reply_challenges_and_a_rematch_calls_back(visitor):
    jana, petr = visitor.jana, visitor.petr
    await petr.says("Anyone?")
    await jana.presses("Reply", under="Anyone?")
    await jana.says("/play")
    await jana.opens("Sit down at the table")
    await jana.arrange()
    await petr.goes_to(BOT)
    await petr.opens("Accept", under="challenges you")
    await play_match(jana, petr)

    await petr.closes_the_app()
    await jana.button("Rematch").click()
    await petr.opens("Accept", under="offers you a rematch")
    assert len(await petr.cards()) == 4
    await jana.told(lambda view: view["table"] == petr.views[-1]["table"] and view["deal"])


@pytest.mark.timings(computers_after=300)
async def test_someone_who_got_a_computer_accepts_a_person_from_the_chat(visitor):
    jana, petr = visitor.jana, visitor.petr
    await jana.says("/quick", BOT)
    await jana.message("You play against the computer").wait_for()
    await petr.says("/quick", BOT)
    await jana.opens("Accept", under="An opponent has turned up")
    await petr.opens("Open the table", under="Your match has begun")

    view = await petr.told(lambda view: view["phase"] == "playing")
    assert {seat["name"] for seat in view["seats"]} == {"Jana", "Petr"}
    assert len(await jana.cards()) == 4
    await jana.told(lambda own: own["table"] == view["table"])
    await visitor.page.locator(".guide .done", has_text="Send /quick as two people").wait_for()
