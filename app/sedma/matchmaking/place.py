"""Who can be found, and how. These fields are the stored format: add to them, and rename none."""

from typing import Literal

import msgspec

from sedma.calls.call import Group
from sedma.tables.table import Player

BOT = "bot"
SIZES = (2, 3, 4)


class Wish(msgspec.Struct, frozen=True):
    players: int = 2
    people_only: bool = False
    any_size: bool = False


class LastSearch(msgspec.Struct, frozen=True, tag_field="format", tag="last-search/1"):
    wish: Wish = Wish(any_size=True)
    group: Group | None = None  # where they asked the bot, and can be mentioned


class Place(msgspec.Struct, frozen=True, omit_defaults=True, tag_field="format", tag="place/1"):
    """Someone who is searching."""

    player: Player
    players: int
    people_only: bool
    skill: int
    since: int
    ticket: str  # new with each request, so that no match is made from an outdated wish
    holds: dict[str, int]  # until when each socket, or BOT, keeps the place
    any_size: bool = False
    there_until: int | None = None  # so long they count as looking; None leaves it to the sockets
    keep: bool = False  # a closed socket's hold stays for its grace
    after: str | None = None  # the cancelled match that puts them at the front
    code: str | None = None  # of the offer that they accepted, which their table then gets
    guest_until: int | None = None  # they came from a game against computers, and go back to it
    asks: dict[str, int] = {}  # until when they wait for each offer made for them, by its code
    alerted: bool = False  # those who asked to be called have been

    @property
    def wish(self) -> Wish:
        return Wish(self.players, self.people_only, self.any_size)

    @property
    def first(self) -> bool:
        return bool(self.after or self.code)

    def waited(self, now: int) -> int:
        return max(now - self.since, 0)

    def is_held(self, now: int) -> bool:
        return any(ends > now for ends in self.holds.values())

    def is_there(self, now: int) -> bool:
        """Only someone who is there is seated with people. Anyone else is asked first."""
        if self.there_until is None:
            return any(ends > now for holder, ends in self.holds.items() if holder != BOT)
        return self.there_until > now

    def asking(self, now: int) -> int:
        return sum(until > now for until in self.asks.values())

    def computers_in(self, now: int, computers_after: int) -> int | None:
        if self.people_only or self.guest_until:
            return None
        return max([self.since + computers_after, now, *self.asks.values()]) - now


# Playing against computers; searching for people with the phone put away; asking to be called.
Reason = Literal["playing", "away", "alert"]


class Standby(msgspec.Struct, frozen=True, omit_defaults=True, tag_field="format", tag="standby/1"):
    """Someone who is offered a table when a person turns up."""

    reason: Reason
    player: Player
    players: int
    any_size: bool
    skill: int
    until: int
    offers_left: int


class Offer(msgspec.Struct, frozen=True, tag_field="format", tag="offer/1"):
    code: str  # of a table that exists only once the offer is accepted
    standby: Standby
    seeker_id: str
    players: int
    rated: bool  # no computer will be needed
    until: int


def takes(person: Place | Standby, players: int) -> bool:
    return person.any_size or person.players == players
