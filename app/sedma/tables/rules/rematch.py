"""What a finished table knows of its rematch, which is a table of its own."""

from collections.abc import Iterable

from msgspec.structs import replace

from sedma.protocol.views import OfferState
from sedma.tables.rules.commands import FollowRematch, OfferRematch
from sedma.tables.rules.timing import Moment
from sedma.tables.table import Offer, Player, Table


def offer(table: Table, command: OfferRematch, _: Moment) -> Table:
    table.own_seat(command.player_id)
    if table.rematch != command.spent:
        return table
    return _showing(replace(table, rematch=command.rematch.code, offer=None), command.rematch)


def follow(table: Table, command: FollowRematch, _: Moment) -> Table:
    """Jobs repeat and come out of order, so only a later state of the present rematch counts."""
    rematch = command.rematch
    if table.rematch != rematch.code or (table.offer and table.offer.revision >= rematch.revision):
        return table
    return _showing(table, rematch)


def _showing(table: Table, rematch: Table) -> Table:
    def seats(players: Iterable[Player]) -> tuple[int, ...]:
        return tuple(n for player in players if (n := table.seat_of(player.id)) is not None)

    was, asker = table.offer, table.seat_of(rematch.host)
    now = Offer(
        _state(rematch),
        rematch.revision,
        by=was.by if was and asker is None else asker,
        waiting_for=seats(each.player for each in rematch.kept),
        declined=seats(each.player for each in rematch.not_coming if each.why == "declined"),
        muted=seats(each.player for each in rematch.kept if each.muted),
        rated=rematch.rated,
    )
    if was and rematch.ending and not rematch.game:
        now = replace(now, muted=was.muted)  # Who never saw the offer does not see its end.
    news = was is None or now != replace(was, revision=now.revision, muted=now.muted)
    return replace(table, offer=now, version=table.version + news)


def _state(rematch: Table) -> OfferState:
    if rematch.has_free_seat:
        return "open"
    if rematch.game or not rematch.ending:
        return "begun"
    why = rematch.end_reason
    return why if why == "declined" or why == "withdrawn" else "lapsed"
