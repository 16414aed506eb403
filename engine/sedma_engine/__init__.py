"""The rules of Sedma, with no I/O, no clock and no global randomness.

Only the names in ``__all__`` are public, imported from here. The modules behind them may change.
"""

from .cards import BURN, PASS, Card, Move, full_deck, shuffled_deck
from .deal import Deal, IllegalMoveError
from .fairness import Proof, commitment_to, fair_shuffle
from .match import Match
from .parsing import parse_record
from .players import Level, choose_move
from .record import DealRecord, Record, RecordError
from .rules import Rules
from .scoring import Result, sides
from .trick import Burn, Play, Trick
from .view import PublicView, SeatView, public_view, seat_view

__all__ = [
    "BURN",
    "PASS",
    "Burn",
    "Card",
    "Deal",
    "DealRecord",
    "IllegalMoveError",
    "Level",
    "Match",
    "Move",
    "Play",
    "Proof",
    "PublicView",
    "Record",
    "RecordError",
    "Result",
    "Rules",
    "SeatView",
    "Trick",
    "choose_move",
    "commitment_to",
    "fair_shuffle",
    "full_deck",
    "parse_record",
    "public_view",
    "seat_view",
    "shuffled_deck",
    "sides",
]
