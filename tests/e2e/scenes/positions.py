"""Positions played by the real engine, as the server would show them to seat 0."""

from random import Random

from msgspec.structs import replace

from sedma.runtime.clock import now
from sedma.tables.game import Game
from sedma.tables.table import Player, Seat, Setup, Table
from sedma_engine import Match, Rules, choose_move, full_deck, seat_view, shuffled_deck
from tests.support.wire import sent_view

CODE = "K7M2QX9P"
NAMES = ("Jana", "Petr", "Zuzana", "Ondřej")
HARD_NAMES = (
    "Jana",
    "Maxmiliána Nejdelší-Příjmení z Horní Dolní nad Vltavou",
    "محمد عبد الله بن عبد الرحمن الهاشمي",
    "W" * 64,
)


def person(name, **state):
    return Seat(Player(name, name), **{"workers": ("here",)} | state)


def table(match=None, *, players=2, seats=None, names=NAMES, clock=None, **changes):
    players = match.players if match else players
    seats = seats or [person(name) for name in names[:players]]
    setup = Setup(players, match.rules if match else Rules(), clock)
    ending = "played" if match and match.winners else None
    game = Game(match, match.deal.leader) if match else None
    staged = Table(CODE, setup, tuple(seats), "Jana", now(), version=1, game=game, ending=ending)
    return replace(staged, **changes)


def view(match=None, **changes):
    staged = table(match, **changes)
    return sent_view(staged, 0, None if match else f"https://t.me/sedma_bot?startapp={CODE}")


def views(*matches, **changes):
    """One after another, so that the page sees what happened between them."""
    return [view(match, version=n, **changes) for n, match in enumerate(matches, 1)]


def find(players, wanted, **rules):
    """The first position in seeded deals whose view is wanted, and the position before it."""
    for seed in range(500):
        rng = Random(seed)
        match = Match.start(players, Rules(**rules), seed % players, shuffled_deck(players, rng))
        while match.deal.to_move is not None:
            move = choose_move("easy", seat_view(match, match.deal.to_move), rng)
            before, match = match, match.play(move)
            if wanted(seat_view(match, 0)):
                return before, match
    raise LookupError("no deal reaches this position")


def stacked(hands, moves="", *, leader=0, **rules):
    """A deal of these hands, the leader's first, after these moves."""
    top = [card for cards in zip(*(hand.split() for hand in hands), strict=True) for card in cards]
    rest = [card for card in full_deck(len(hands)) if card not in top]
    match = Match.start(len(hands), Rules(**rules), leader, top + rest)
    for move in moves.split():
        match = match.play(move)
    return match
