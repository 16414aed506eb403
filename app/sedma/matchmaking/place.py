"""A place in the queue. These fields are the stored format: add to them, and rename none."""

import msgspec

from sedma.runtime import clock
from sedma.tables.table import Player

COMPUTERS_AFTER = 10 * clock.SECOND
BOT_HOLD = 5 * clock.MINUTE
SOCKET_HOLD = 4 * clock.SECOND
# A silent socket is not matched, but keeps its turn this much longer in case it wakes.
SOCKET_GRACE = 26 * clock.SECOND

BOT = "bot"


class Place(msgspec.Struct, frozen=True, tag_field="format", tag="place/1"):
    player: Player
    players: int
    people_only: bool
    skill: int
    since: int
    ticket: str  # new with each request, so that no match is made from an outdated wish
    holds: dict[str, int]  # until when each socket, or BOT, vouches that the player is there

    def waited(self, now: int) -> int:
        return max(now - self.since, 0)

    def computers_in(self, now: int) -> int | None:
        return None if self.people_only else max(COMPUTERS_AFTER - self.waited(now), 0)
