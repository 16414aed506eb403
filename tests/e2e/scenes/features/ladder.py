"""The ladder at home, at the table and at the result."""

from sedma.protocol.ladder import LadderAnswer
from sedma.tables.steps import TOP, Rung
from sedma.tables.table import Seat
from tests.e2e.scenes.positions import find, person, view
from tests.e2e.scenes.scene import VETERAN, Scene, at_table
from tests.support.wire import as_sent


def scenes():
    def at_ladder(name, shows, match, rung, **more):
        seats = [person("Jana"), *[Seat(computer=rung.mix.stronger)] * (match.players - 1)]
        return at_table(name, shows, view(match, seats=seats, kind="ladder", rung=rung), **more)

    running = find(4, lambda seen: seen.tricks and seen.legal, target=3)[1]
    won = find(2, lambda seen: seen.result and seen.result.winners == (0,), target=1)[1]
    standing = {"ladder": [as_sent(LadderAnswer(10, 11, TOP, None))]}
    return [
        Scene("ladder-sheet", "css=.stairs", standing, ("computer.adjust",), VETERAN),
        at_ladder("ladder-table", "table.hand", running, Rung(10, 11), stored=VETERAN),
        at_ladder("ladder-result", "computer.newBest", won, Rung(7, 7)),
    ]
