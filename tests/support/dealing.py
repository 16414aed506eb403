"""Salted matches, played through the pure decisions."""

from random import Random

from sedma.tables.rules.commands import AddSalt
from sedma.tables.rules.decide import decide
from sedma.tables.rules.opening import Opening, open_table
from sedma.tables.table import Player, Setup
from sedma_engine import Rules
from tests.support.tables import at, step

SALT, OTHER_SALT = "a1" * 16, "b2" * 16


def salter(number):
    return Player(str(number), salts=True)


def hosted(players=2, computers=(), seed=1, **rules):
    """A table opened by player "0", whose client adds salts."""
    setup = Setup(players, Rules(**rules))
    return open_table("K7M2QX9P", Opening.friends(salter(0), setup, computers), at(seed=seed), "w")


def salted(table, player=0, salt=SALT):
    return decide(table, AddSalt(str(player), table.commitment, salt), at(table.changed_at))


def salted_match(players=2, seed=1, **rules):
    """Every state of a match against computers, in which player "0" salts each deal."""
    rng = Random(seed)
    table = hosted(players, ["easy"] * (players - 1), seed, **rules)
    yield table
    while not table.ending:
        after = salted(table, salt=rng.randbytes(16).hex())
        table = step(table, rng) if after is table else after
        yield table
