"""The players' own pace: how fast the computers move, and when the next deal comes.

Like presence it keeps the version, so it spoils nobody's move.
"""

from msgspec.structs import replace

from sedma.protocol.refusal import RefusedError
from sedma.tables.rules import dealing
from sedma.tables.rules.commands import Ready, SetPace
from sedma.tables.rules.timing import Moment, retime
from sedma.tables.table import Table


def set_pace(table: Table, command: SetPace, moment: Moment) -> Table:
    number = table.seat_of(command.player_id)
    if number is None or table.ending:
        return table
    seat = table.seats[number]
    if not (seat and seat.player) or seat.player.pace == command.pace:
        return table
    table = table.with_seat(number, replace(seat, player=replace(seat.player, pace=command.pace)))
    return retime(table, moment) if table.between_deals else table


def ready(table: Table, command: Ready, moment: Moment) -> Table:
    """A tap may cross the next deal on its way, so one that comes late or twice changes nothing."""
    number, _ = table.own_seat(command.player_id)
    if command.deal >= table.deals_played:
        raise RefusedError("not_allowed", "that deal is not over")
    is_latest = table.between_deals and command.deal == table.deals_played - 1
    if not is_latest or number in table.ready:
        return table
    table = retime(replace(table, ready=(*table.ready, number), paused=False), moment)
    return dealing.deal(table, moment) if table.due and table.due <= moment.now else table
