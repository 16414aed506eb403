"""What a run leaves for the checker: what clients saw and sent, and what Redis holds."""

from collections import Counter
from dataclasses import dataclass, field

TAP = "tap-"  # begins the id that the two requests of a challenge's double tap share


@dataclass
class StoredTable:
    phase: str
    version: int
    people: list  # by seat: a player's id, or None
    clock: float | None
    rated: bool
    record: dict | None
    changes: list | None = None  # of rating, by seat, as frozen when the table ended
    cancelled: bool = False  # before everyone had played a card, so it counts for nobody
    never_came: tuple = ()  # seats for which it does not count
    evening: str | None = None
    handed_over: tuple = ()  # an evening's seats at which the computer has stood in


@dataclass
class RoundTable:
    code: str
    people: list  # by seat
    absent: list  # those whose seat the computer finished


@dataclass
class StoredEvening:
    planned: int  # rounds
    rounds: list  # of lists of RoundTable
    members: dict  # by number: a player's id
    ending: str | None  # None until it has finished


@dataclass
class Outage:
    """A time when Redis took no write."""

    began: float
    ended: float
    answer: str  # what a newcomer who asked for a table was told
    turns: list  # (code, deal, moves made) wherever a person's clock was running


@dataclass
class Evidence:
    frames: dict = field(default_factory=dict)  # by player: (time, text) of all that they got
    sent: set = field(default_factory=set)  # (code, seat, position, move)
    faults: Counter = field(default_factory=Counter)
    outages: list = field(default_factory=list)
    failovers: list = field(default_factory=list)  # (from, to): what was seen then may be lost
    being_counted: set = field(default_factory=set)  # ended tables, as a failover began
    left_waiting: list = field(default_factory=list)  # (player, code) when play had stopped
    rivals: dict = field(default_factory=dict)  # by asker: whom they challenge
    answers: dict = field(default_factory=dict)  # by a challenge's code: (time, call's way, reply)
    # Long after the last match: (player, code, when Telegram took the message, or None)
    calls_left: list = field(default_factory=list)
    kills: list = field(default_factory=list)  # when a worker was killed
    tables: dict = field(default_factory=dict)
    evenings: dict = field(default_factory=dict)
    unreadable: dict = field(default_factory=dict)  # by code: why
    profiles: dict = field(default_factory=dict)  # by player: (rating or None, matches played)
    counted: dict = field(default_factory=dict)  # by player, then code: change of rating, or None
    lifetimes: dict = field(default_factory=dict)  # by key: milliseconds, or -1 for no end
    crashes: list = field(default_factory=list)
    bot_answers: bool = True


def position(deal):
    """Where in its match a view's deal stands. No two moments of a match share this."""
    on_the_table = len(deal["trick"]["plays"]) if deal["trick"] else 0
    return deal["number"], deal["tricks"], on_the_table, deal["result"] is not None
