"""Taking a seat and giving it up."""

from msgspec.structs import replace

from sedma.protocol.refusal import RefusedError
from sedma.tables.rules import absence, arrival, dealing, keeping
from sedma.tables.rules.commands import Dismiss, Forget, Leave, Pause, Rename, Resign, Sit
from sedma.tables.rules.timing import Moment, begin_turn, retime
from sedma.tables.table import Seat, Table


def free_seat(table: Table, player_id: str, wish: int | None = None) -> int:
    if table.ending:
        raise RefusedError("table_closed", "this table has ended")
    if kept := table.kept_for(player_id):
        return kept.seat
    if not (free := table.open_seats):
        raise RefusedError("table_full", "every seat is taken, or kept for someone else")
    return wish if wish is not None and wish in free else free[0]


def sit(table: Table, command: Sit, moment: Moment) -> Table:
    workers = (command.worker,) if command.worker else ()
    if table.seat_of(command.player.id) is None and not command.resume:
        number = free_seat(table, command.player.id, command.wish)
        table = keeping.unlisted(table, command.player.id)
        table = table.with_seat(number, Seat(command.player, workers=workers))
        if table.arranging and table.host and not table.own_seat(table.host)[1].away:
            return stop_arranging(table, moment)  # The host has had the waiting room for that.
        return seats_changed(table, moment)
    number, seat = table.own_seat(command.player.id)
    assert seat.player is not None
    player = command.player
    if not workers:  # Only a socket can say whether the player's app adds salts, and at what pace.
        player = replace(player, salts=seat.player.salts, pace=seat.player.pace)
    if player != seat.player:
        table = table.with_seat(number, replace(seat, player=player))
        if table.between_deals:
            table = retime(table, moment)
    if not workers:
        return table  # Only someone who is looking can take a seat back.
    if table.paused and not table.ending:
        table = begin_turn(replace(table, paused=False), moment)
    table = absence.take_back(table, number, moment)
    table = absence.watch_through(table, number, {*seat.workers, *workers}, moment)
    if table.arranging and not any(each and each.away for each in table.seats):
        return stop_arranging(table, moment)
    return table


def rename(table: Table, command: Rename, _: Moment) -> Table:
    new = command.player
    for number, seat in enumerate(table.seats):
        if seat and seat.player and (player := seat.player.renamed(new)) != seat.player:
            return table.with_seat(number, replace(seat, player=player))
    kept = tuple(replace(each, player=each.player.renamed(new)) for each in table.kept)
    absent = tuple(replace(each, player=each.player.renamed(new)) for each in table.not_coming)
    if (kept, absent) == (table.kept, table.not_coming):
        return table
    return replace(table, kept=kept, not_coming=absent, version=table.version + 1)


def leave(table: Table, command: Leave | Dismiss | Forget, moment: Moment) -> Table:
    number, seat = table.own_seat(command.player_id)
    if table.phase == "finished" or table.paused or not table.policy.stand_in:
        return table
    if table.yet_to_play:
        return arrival.cancel_for_leaving(table, number, moment)
    if table.phase == "playing" and _waits_for_a_leaver(table):
        return absence.pause(table, Pause(command.player_id, leaving=True), moment)
    if table.phase == "playing":
        return absence.take_over(table, number, moment)
    table = table.vacated(number, "forgotten" if isinstance(command, Forget) else "left")
    if not table.people:
        return keeping.close(replace(table, host=None), "withdrawn", moment)
    if table.host == command.player_id:
        # A rematch is everyone's, but any other seat was kept in the name of the host.
        kept = table.kept if table.rematch_of else ()
        table = replace(table, host=table.people[0].id, kept=kept)
        return keeping.carry_on(table, "withdrawn", moment)
    if table.challenge and seat.player and not isinstance(command, Forget):
        table = keeping.release(table, seat.player, "declined")
    return keeping.carry_on(table, "declined", moment)


def _waits_for_a_leaver(table: Table) -> bool:
    """A client with no pace may know no `dismiss`, so waiting games would fill its list.

    On the ladder the table always waits, or the computer could win a step for its player.
    """
    return table.is_against_computers and bool(table.people[0].pace or table.rung)


def dismiss(table: Table, command: Dismiss, moment: Moment) -> Table:
    """A list may be old, so only someone who agreed to resign can lose anything here."""
    number, seat = table.own_seat(command.player_id)
    if table.ending or seat.resigned:
        return table
    if is_at_stake(table) and not command.resign:
        raise RefusedError("not_allowed", "this match has begun, so you would have to resign it")
    if table.game is None:
        return leave(table, command, moment)
    if _can_be_dropped(table):
        return arrival.cancel_for_leaving(table, number, moment)
    return absence.resign(table, Resign(command.player_id), moment)


def is_at_stake(table: Table) -> bool:
    """Whether dismissing the table gives up a match or a score."""
    if table.game is None:
        return table.shuffling and not _can_be_dropped(table)
    return (table.policy.counted or table.policy.daily_score) and not _can_be_dropped(table)


def _can_be_dropped(table: Table) -> bool:
    """A game against computers in which its person has played no card counts for nothing."""
    if not (table.policy.droppable and table.is_against_computers) or table.deals_played:
        return False
    if table.game is None:
        return True
    deal, number = table.game.match.deal, table.seat_of(table.people[0].id)
    return not deal.tricks and not (deal.trick and any(p.seat == number for p in deal.trick.plays))


def forget(table: Table, command: Forget, moment: Moment) -> Table:
    """The seat stays as it counts for the others, with no trace of who had it."""
    table = dealing.drop_salt(table, command.player_id)
    if kept := table.kept_for(command.player_id):
        return keeping.carry_on(keeping.release(table, kept.player), "lapsed", moment)
    if (unlisted := keeping.unlisted(table, command.player_id)) is not table:
        return replace(unlisted, version=table.version + 1)
    if table.seat_of(command.player_id) is None:
        return table
    if table.phase == "waiting":
        return leave(table, command, moment)
    number, seat = table.own_seat(command.player_id)
    if table.phase == "playing" and not seat.resigned:
        table = absence.resign(table, Resign(command.player_id), moment)
        number, seat = table.own_seat(command.player_id)
    nobody = Seat(computer=seat.computer, resigned=seat.forfeits, excused=seat.excused)
    table = table.with_seat(number, replace(nobody, number=seat.number))
    return replace(table, host=None if table.host == command.player_id else table.host)


def stop_arranging(table: Table, moment: Moment) -> Table:
    return seats_changed(replace(table, host_starts=False), moment)


def seats_changed(table: Table, moment: Moment) -> Table:
    """The next version of a waiting table, which starts once it is full."""
    table = dealing.committed(table, moment)
    if table.arranging and table.setup.players < 4:
        table = replace(table, host_starts=False)  # There are no partners to choose.
    if table.shuffling:
        table = arrival.expect_everyone(table, moment)
        if dealing.is_salted(table):
            return dealing.deal(table, moment)
    return begin_turn(table, moment)
