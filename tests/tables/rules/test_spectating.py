"""What a spectator is shown, and what the players are told of spectators."""

import json
import re
from random import Random

import pytest
from msgspec.structs import replace

from sedma.protocol.refusal import RefusedError
from sedma.tables import views
from sedma.tables.policy import POLICIES
from sedma.tables.rules.commands import AllowSpectators, Attend, Resign
from sedma.tables.rules.decide import decide
from sedma.tables.rules.opening import Opening
from sedma.tables.rules.spectating import MOST_SPECTATORS, admit
from tests.support.tables import at, refusal, step, table_of
from tests.support.wire import as_sent

CARD = re.compile(r'"([789TUOKA][hbla])"')


def counted(table, count, worker="x", dead=()):
    return decide(table, Attend(worker, frozenset(), frozenset(dead), count), at())


def told(table, seat=1):
    """All that a player's socket goes by."""
    view = as_sent(views.table_view(table, seat))
    return view, as_sent(views.presence(table, seat)), views.presence_key(table, seat)


def check_public(table):
    view, deal = as_sent(views.public_table_view(table)), table.game.match.deal
    assert (view["seat"], view["hand"], view["legal"]) == (None, [], [])
    assert not {"record", "proof", "invitation"} & set(view)
    assert view["deal"]["takers"] == view["deal"]["side"] == []
    text = json.dumps(view)
    burnt = {card for burn in deal.burns for card in burn.cards}
    assert set(CARD.findall(text)) <= {*deal.moves, *burnt}
    assert table.game.proof(table.game.match.number).seed not in text
    assert table.next_deal.secret not in text
    if "Kh" not in deal.moves and not deal.result:
        assert view["deal"]["solo"] is None


@pytest.mark.parametrize("players", [2, 3, 4])
def test_in_whole_matches_a_spectator_sees_only_what_lies_face_up(players):
    for seed in range(9):
        rng, burning = Random(seed), ("ends", "bonus", "off")[seed % 3]
        table = table_of(players, seed=seed, target=3, burning=burning)
        while not table.ending:
            check_public(table)
            if rng.random() < 0.1:
                check_public(decide(table, Resign("0"), at()))
            table = step(table, rng)
        check_public(table)


@pytest.mark.parametrize("players", [3, 4])
def test_in_a_deal_of_three_or_four_nothing_tells_that_spectators_come_and_go(players):
    rng, table = Random(1), table_of(players)
    while table.to_move is not None:
        before, table = table, counted(table, rng.randrange(1, 9))
        assert told(table) == told(before)
        assert told(decide(table, AllowSpectators("0", False), at())) == told(before)
        assert "spectators" not in told(table)[0]
        table = step(table, rng)
    table = counted(counted(table, 5), 2, "y")
    assert told(table)[0]["spectators"] == 7
    assert told(counted(step(table, rng), 0))[0]["spectators"] == 7


def test_the_count_keeps_the_version_and_drops_a_dead_workers_spectators():
    table = table_of(2)
    watched = counted(counted(table, 3), 4, "y")
    assert (watched.version, told(watched)[1]["spectators"]) == (table.version, 7)
    assert counted(watched, 4, "y", dead=["x"]).spectators == 4


def test_only_the_host_closes_a_table_and_its_rematch_stays_closed():
    table = table_of(2)
    assert refusal(table, AllowSpectators("1", False)) == "not_host"
    assert refusal(table, AllowSpectators("9", False)) == "not_seated"
    closed = decide(table, AllowSpectators("0", False), at())
    assert Opening.rematch(closed, closed.people[1]).no_spectators
    assert decide(closed, AllowSpectators("0", True), at()) == table


def test_who_is_let_in():
    def answer(table, others=0):
        try:
            return admit(table, others)
        except RefusedError as refused:
            return refused.reason

    full = table_of(2)
    open_kinds = {kind for kind in POLICIES if answer(replace(full, kind=kind)) is None}
    assert open_kinds == {"friends", "evening"}
    assert answer(table_of(1, players=2)) == "not_allowed"
    assert answer(full, MOST_SPECTATORS - 1) is None
    assert answer(full, MOST_SPECTATORS) == "too_many_spectators"
