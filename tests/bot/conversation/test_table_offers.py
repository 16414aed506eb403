"""What a group reads of kept seats, rematches and cancelled matches."""

import copy
from types import SimpleNamespace

import pytest

from sedma.bot.messages.keyboards import Keyboards
from sedma.bot.messages.tables.text import describe
from sedma.bot.messages.texts import LANGUAGES, texts_for
from sedma.tables.rules.commands import Decline, Leave, Resign, Sit
from sedma.tables.rules.decide import decide
from sedma.tables.rules.opening import Guest, Opening, open_table
from sedma.tables.table import Player, Setup
from tests.support.conversation import HOSTILE_NAME, code_in, reads, toast
from tests.support.tables import at, when_due


def labels(message):
    return [button["text"] for button in message.buttons]


async def test_the_result_follows_a_rematch_that_is_declined_or_withdrawn(
    bot, bot_api, jana, tables
):
    group, friend, eva = bot_api.group(), bot_api.user(2, HOSTILE_NAME), bot_api.user(3, "Eva")
    result = await jana.asks("/play", group)
    await toast(friend, result, "Join")
    await tables.apply(code_in(result), Resign(str(friend.id)))
    await reads(result, "Result")

    assert "when the others accept" in await toast(jana, result, "Rematch")
    await reads(result, "A rematch is on offer. It is not rated.", f"Waiting for: {HOSTILE_NAME}")
    assert labels(result) == ["Accept the rematch", "Decline", "Open the rematch"]
    assert "kept for someone else" in await toast(eva, result, "Accept the rematch")
    assert "No seat is kept" in await toast(eva, result, "Decline")
    assert "already have a seat" in await toast(jana, result, "Decline")
    assert "You have declined" in await toast(friend, result, "Decline")
    await reads(result, "The rematch was declined.", f"{HOSTILE_NAME} won't play")
    assert labels(result) == ["Rematch"]

    await toast(jana, result, "Rematch")
    await reads(result, "on offer")
    offered = copy.copy(result)
    await tables.leave(str(jana.id), code_in(result, "Open the rematch"))
    await reads(result, "The rematch was withdrawn.")
    assert "is closed" in await toast(friend, offered, "Accept the rematch")
    assert await tables.open_tables(str(friend.id)) == []


async def test_a_groups_table_shows_a_kept_seat_until_it_is_declined(
    bot, bot_api, jana, petr, tables
):
    message = await jana.asks("/play", bot_api.group())
    code = code_in(message)
    await tables.keep_seat(str(jana.id), code, Guest(Player(str(petr.id), "Petr")))
    await reads(message, "A challenge from Jana", "• Petr (seat kept)")
    assert "is full" in (await bot_api.user(3).asks(f"/start {code}")).text
    await toast(petr, message, "Decline")
    await reads(message, "• free seat", "Petr won't play this time.")
    assert "Decline" not in labels(message)


def _ends():
    jana, petr = Player("0", "Jana"), Player("1", "Petr <b>")
    quick = open_table("K7M2QX9P", Opening("quick", Setup(clock=30), [jana, petr]), at())
    alone = decide(quick, Sit(jana, "w"), at())
    both = decide(alone, Sit(petr, "w"), at())
    challenge = open_table("K7M2QX9P", Opening.challenge(jana, Setup(), [Guest(petr)]), at())
    return [
        (when_due(quick), "Did not start playing: Jana, Petr &lt;b&gt;"),
        (decide(alone, Leave("0"), at()), "Did not start playing: Petr &lt;b&gt;"),
        (decide(both, Leave("1"), at()), "everyone had played a card: Petr &lt;b&gt;"),
        (
            decide(challenge, Decline("1"), at()),
            "declined.\n\nPetr &lt;b&gt; won't play this time.",
        ),
        (when_due(challenge), "lapsed.\n\nPetr &lt;b&gt; did not answer."),
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_table_that_was_called_off_says_why_and_names_no_winner(language):
    links = SimpleNamespace(app=lambda _: "https://sedma.example")
    keyboards = Keyboards(texts_for(language), links, private=True)
    for table, english in _ends():
        html, _ = describe(table, keyboards)
        assert "Petr &lt;b&gt;" in html
        assert "🏆" not in html
        assert language != "en" or html.endswith(english)
