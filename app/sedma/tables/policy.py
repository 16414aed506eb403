"""The kinds of table, and all that sets one apart from another."""

from msgspec import Struct

from sedma.protocol.views import Kind


class Policy(Struct, frozen=True, kw_only=True):
    rated: bool = False  # if it opens with no computer
    hints: bool = True  # for someone who plays only against computers
    stand_in: bool = True  # the computer plays for someone who leaves; else the table waits
    rematch: bool = True
    full_strength: bool = False  # `hard` thinks for as long as it takes, so it always plays alike
    one_at_a_time: bool = False  # opening one resigns the player's other tables of this kind
    past_limit: bool = False  # it opens even for a player who has too many tables
    awaits_players: bool = False  # the app takes someone who has not yet come straight there
    cancellable: bool = False  # until everyone has played a card, as any rated match is
    droppable: bool = False  # against computers, it is dismissed at no cost until a card is played
    keeps_time: bool = False  # others wait for its result: it waits little, and plays every deal
    spectators: bool = False  # anyone who has its code may watch it once it is full
    scheduled: bool = False  # by a day or an evening, which bounds such tables and reads them later
    # Who hears of its end:
    counted: bool = True  # profiles, histories and replays
    daily_score: bool = False  # the day's standings


POLICIES: dict[Kind, Policy] = {
    "friends": Policy(droppable=True, spectators=True),
    "quick": Policy(rated=True, past_limit=True, awaits_players=True, cancellable=True),
    "daily": Policy(
        hints=False,
        stand_in=False,
        rematch=False,
        full_strength=True,
        counted=False,
        scheduled=True,
        daily_score=True,
    ),
    "evening": Policy(
        hints=False,
        rematch=False,
        past_limit=True,
        awaits_players=True,
        keeps_time=True,
        scheduled=True,
        spectators=True,
    ),
    "ladder": Policy(rematch=False, past_limit=True),
    "practice": Policy(rematch=False, one_at_a_time=True, counted=False),
}
