"""The pure heart of a table: a command gives the next table, the same one, or a refusal."""

from collections.abc import Callable
from typing import Any

from sedma.tables import absence, commands, hosting, seating, turns
from sedma.tables.table import Table
from sedma.tables.timing import Moment

_DECISIONS: dict[type, Callable[[Table, Any, Moment], Table]] = {
    commands.Play: turns.play,
    commands.Tick: turns.tick,
    commands.Sit: seating.sit,
    commands.Leave: seating.leave,
    commands.Forget: seating.forget,
    commands.OfferRematch: seating.offer_rematch,
    commands.Attend: absence.attend,
    commands.Resign: absence.resign,
    commands.Replace: absence.replace_idler,
    commands.Configure: hosting.configure,
    commands.Swap: hosting.swap,
    commands.Free: hosting.free,
    commands.Fill: hosting.fill,
}


def decide(table: Table, command: commands.Command, moment: Moment) -> Table:
    return _DECISIONS[type(command)](table, command, moment)
