"""A deal of a finished match, as the views that its table would have sent."""

from msgspec import UNSET
from msgspec.structs import replace

from sedma.coach.replay import Replay
from sedma.protocol.coach import ReplayAnswer, Step
from sedma.protocol.views import View
from sedma.tables.game import Game
from sedma.tables.table import Seat, Table
from sedma.tables.views import table_view
from sedma_engine import Match


async def replay_view(replay: Replay, match_id: str, number: int, seat: int) -> ReplayAnswer:
    deal, deals = await replay.deal(number, seat), await replay.deals()
    positions = list(deal.positions())
    in_play, ended = _tables(replay.table, match_id)
    tables = [in_play] * len(deal.moves) + [ended if number == len(deals) - 1 else in_play]
    movers = [None, *(before.deal.to_move for before in positions[:-1])]
    steps = zip((None, *deal.moves), movers, positions, tables, strict=True)
    return ReplayAnswer(
        match=match_id,
        deal=number,
        seat=seat,
        own_seat=replay.seat if replay.own else None,
        ended_at=replay.table.changed_at,
        scores=[*(later.score_before for later in deals[1:]), replay.table.score],
        shareable=replay.shareable,
        steps=[
            Step(move, by, _view(table, match, seat), match.deal.hands)
            for move, by, match, table in steps
        ],
    )


def _tables(table: Table, match_id: str) -> tuple[Table, Table]:
    """The table while it played and at its end. When someone left or resigned is not recorded."""
    # A seat with no worker would show as away.
    last = tuple(seat and replace(seat, workers=("replay",)) for seat in table.seats)
    first = tuple(
        Seat(seat.player, workers=seat.workers, number=seat.number)
        if seat and seat.is_or_was_a_persons
        else seat
        for seat in last
    )
    in_play = Table(
        match_id, table.setup, first, None, table.changed_at, kind=table.kind, rated=table.rated
    )
    in_play = replace(in_play, rung=table.rung)
    return in_play, replace(in_play, seats=last, ending=table.ending, conceded_to=table.conceded_to)


def _view(table: Table, match: Match, seat: int) -> View:
    table = replace(table, game=Game(match, match.deal.leader), version=len(match.deal.moves))
    return replace(table_view(table, seat), record=UNSET, replace_in=None)
