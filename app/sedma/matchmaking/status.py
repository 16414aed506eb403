"""Where a player stands with quick match."""

import msgspec


class Waiting(msgspec.Struct, frozen=True):
    players: int
    people_only: bool
    waited: int  # milliseconds
    computers_in: int | None


class Matched(msgspec.Struct, frozen=True):
    """The table exists, and the player still plays at it."""

    code: str


Status = Waiting | Matched | None
