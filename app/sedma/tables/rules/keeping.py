"""Seats that are kept for someone: a challenge, a rematch, or a host's call to a free seat."""

from msgspec.structs import replace

from sedma.protocol.refusal import RefusedError
from sedma.protocol.views import EndReason, NotComingWhy
from sedma.tables.rules.commands import Decline, Mute
from sedma.tables.rules.timing import Moment, begin_turn
from sedma.tables.table import Absentee, CalledOff, KeptSeat, Player, Table

_ABSENTEES_SHOWN = 3


def keep(table: Table, number: int, guest: Player, moment: Moment, *, muted: bool) -> Table:
    kept = KeptSeat(number, guest, moment.now + moment.timings.seat_kept, muted)
    return replace(unlisted(table, guest.id), kept=(*table.kept, kept))


def unlisted(table: Table, player_id: str) -> Table:
    """The table with no seat kept for the player, and no word that they are not coming."""
    kept = tuple(each for each in table.kept if each.player.id != player_id)
    not_coming = tuple(each for each in table.not_coming if each.player.id != player_id)
    if (kept, not_coming) == (table.kept, table.not_coming):
        return table
    return replace(table, kept=kept, not_coming=not_coming)


def release(table: Table, player: Player, why: NotComingWhy | None = None) -> Table:
    """The player will not play here. A rematch is rated only between the same people."""
    table = unlisted(table, player.id)
    told = (*table.not_coming, Absentee(player, why)) if why else table.not_coming
    return replace(table, not_coming=told[-_ABSENTEES_SHOWN:], rated=False)


def carry_on(table: Table, why: EndReason, moment: Moment) -> Table:
    """The next version of a waiting room that has lost someone. A challenge leaves nobody alone."""
    if table.challenge and len(table.people) + len(table.kept) < 2:
        return close(table, why, moment)
    return begin_turn(table, moment)


def close(table: Table, why: EndReason, moment: Moment) -> Table:
    called_off = CalledOff(why) if table.challenge or table.rematch_of else None
    closed = replace(table, ending="deserted", called_off=called_off, kept=(), rated=False)
    return begin_turn(closed, moment)


def decline(table: Table, command: Decline, moment: Moment) -> Table:
    """Declining again, or too late, changes nothing."""
    if table.seat_of(command.player_id) is not None:
        raise RefusedError("not_allowed", "you have taken your seat; to give it up, leave")
    if (kept := table.kept_for(command.player_id)) is None:
        return table
    return carry_on(release(table, kept.player, "declined"), "declined", moment)


def lapse(table: Table, moment: Moment) -> Table:
    for kept in table.kept:
        if kept.until <= moment.now:
            table = release(table, kept.player, "lapsed")
    return carry_on(table, "lapsed", moment)


def mute(table: Table, command: Mute, _: Moment) -> Table:
    """It keeps the version, so the asker is sent nothing."""
    kept = table.kept_for(command.player_id)
    return with_kept(table, replace(kept, muted=True)) if kept and not kept.muted else table


def with_kept(table: Table, changed: KeptSeat) -> Table:
    kept = tuple(changed if each.seat == changed.seat else each for each in table.kept)
    return replace(table, kept=kept)
