"""The pure heart of a table: a command gives the next table, the same one, or a refusal."""

from sedma.tables import seating, turns
from sedma.tables.commands import Attend, Command, Leave, Play, Sit, Tick
from sedma.tables.table import Table
from sedma.tables.timing import Moment


def decide(table: Table, command: Command, moment: Moment) -> Table:
    match command:
        case Play():
            return turns.play(table, command, moment)
        case Tick():
            return turns.tick(table, moment)
        case Sit():
            return seating.sit(table, command, moment)
        case Leave():
            return seating.leave(table, command, moment)
        case Attend():
            return seating.attend(table, command)
