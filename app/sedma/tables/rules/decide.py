"""The pure heart of a table: a command gives the next table, the same one, or a refusal."""

from collections.abc import Callable
from typing import Any

from sedma.tables.rules import (
    absence,
    arrival,
    commands,
    dealing,
    hosting,
    keeping,
    pacing,
    rematch,
    seating,
    spectating,
    turns,
)
from sedma.tables.rules.timing import Moment
from sedma.tables.table import Table

_DECISIONS: dict[type, Callable[[Table, Any, Moment], Table]] = {
    commands.Play: turns.play,
    commands.Tick: turns.tick,
    commands.AddSalt: dealing.add_salt,
    commands.Sit: seating.sit,
    commands.Rename: seating.rename,
    commands.Leave: seating.leave,
    commands.Forget: seating.forget,
    commands.OfferRematch: rematch.offer,
    commands.FollowRematch: rematch.follow,
    commands.Called: arrival.called,
    commands.Decline: keeping.decline,
    commands.Mute: keeping.mute,
    commands.Keep: hosting.keep,
    commands.Attend: absence.attend,
    commands.Resign: absence.resign,
    commands.Dismiss: seating.dismiss,
    commands.Pause: absence.pause,
    commands.Ready: pacing.ready,
    commands.SetPace: pacing.set_pace,
    commands.Replace: absence.replace_idler,
    commands.Configure: hosting.configure,
    commands.Swap: hosting.swap,
    commands.Free: hosting.free,
    commands.Fill: hosting.fill,
    commands.Arrange: hosting.arrange,
    commands.Start: hosting.start,
    commands.AllowSpectators: spectating.allow,
    commands.Post: spectating.post,
}
_WALKING_OUT = (commands.Leave, commands.Resign, commands.Forget, commands.Pause)


def decide(table: Table, command: commands.Command, moment: Moment) -> Table:
    if table.game is None and table.shuffling and _walks_out(table, command):
        # A full table has started: the wait for salts is no chance to leave.
        table = dealing.deal(table, moment)
    return _DECISIONS[type(command)](table, command, moment)


def _walks_out(table: Table, command: commands.Command) -> bool:
    """These are never refused. A refusal would tell of a deal that a salt could still undo."""
    if isinstance(command, commands.Pause) and len(table.people) > 1:
        return False
    if isinstance(command, commands.Dismiss):
        return command.resign and table.seat_of(command.player_id) is not None
    return isinstance(command, _WALKING_OUT) and table.seat_of(command.player_id) is not None
