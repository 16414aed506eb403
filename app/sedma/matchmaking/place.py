"""A place in the queue. These fields are the stored format: add to them, and rename none."""

import msgspec

from sedma.tables.table import Player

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

    def computers_in(self, now: int, computers_after: int) -> int | None:
        return None if self.people_only else max(computers_after - self.waited(now), 0)
