"""The jobs that the queue leaves behind."""

from sedma.matchmaking.place import Standby
from sedma.store.jobs import Job
from sedma.tables.table import Player


class SeatMatch(Job, frozen=True, tag="seat-match/1"):
    """People have left the queue together, and need their table."""

    code: str
    seats: tuple[Player | None, ...]  # None is a computer
    from_bot: tuple[str, ...]  # ids of those whom the bot must tell
    standby: Standby | None = None  # the one person, if they get only computers

    @property
    def people(self) -> list[Player]:
        return [player for player in self.seats if player]


class PlayerMatched(Job, frozen=True, tag="player-matched/1"):
    """Someone who queued from the bot has a table."""

    code: str
    player: Player


class PlaceLapsed(Job, frozen=True, tag="place-lapsed/1"):
    """Someone who queued from the bot has waited as long as a place lasts."""

    player: Player


class OfferMade(Job, frozen=True, tag="offer-made/1"):
    player_id: str
    code: str


class CheckOffer(Job, frozen=True, tag="check-offer/1"):
    """It repeats while the offer stands, which ends with its time or with the seeker's search."""

    player_id: str
    code: str
