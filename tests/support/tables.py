"""Tables for tests of the pure decisions."""

from random import Random

import pytest

from sedma.protocol.refusal import RefusedError
from sedma.tables.rules.commands import Play, Sit, Tick
from sedma.tables.rules.decide import decide
from sedma.tables.rules.opening import Opening, open_table
from sedma.tables.rules.timing import Moment
from sedma.tables.table import Player, Setup
from sedma_engine import Rules

START = 1_800_000_000_000


def at(now=START, seed=1):
    return Moment(now, Random(seed))


def table_of(people, players=None, computers=(), clock=None, seed=1, **rules):
    """Players "0", "1", … in the seats of those numbers, all watching through worker "w"."""
    setup = Setup(players or people + len(computers), Rules(**rules), clock)
    moment = at(seed=seed)
    table = open_table("K7M2QX9P", Opening.friends(Player("0"), setup, computers), moment, "w")
    for number in range(1, people):
        table = decide(table, Sit(Player(str(number)), "w"), moment)
    return table


def refusal(table, command, now=START):
    with pytest.raises(RefusedError) as refused:
        decide(table, command, at(now))
    return refused.value.reason


def legal(table):
    return table.game.match.deal.legal_moves()


def moves(table):
    return table.game.match.deal.moves


def play(table, move=None):
    command = Play(str(table.to_move), table.version, move or legal(table)[0])
    return decide(table, command, at(table.changed_at))


def when_due(table, late=0, seed=1):
    return decide(table, Tick(), at(table.due + late, seed))


def step(table, rng):
    """One random move by a person, or whatever falls due."""
    if table.to_move is None or table.seats[table.to_move].computer:
        return when_due(table, seed=rng.random())
    return play(table, rng.choice(legal(table)))
