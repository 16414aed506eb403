"""Tables with rules of their own."""

from sedma.tables.table import Setup
from sedma_engine import Rules
from tests.e2e.scenes.positions import person, stacked, view
from tests.e2e.scenes.scene import VETERAN, at_table

PUB = {"turn": "always", "three": "alone", "burning": "bonus", "target": 17}
HANDS = ["Al 7b Kh 9h", "8h Th Ub Oa", "Ul 9a Ob Kb"]


def scenes():
    host = view(setup=Setup(3, Rules(**PUB)), seats=[person("Jana"), None, None])
    dealt, holding = view(stacked(HANDS, **PUB)), view(stacked(HANDS, "Al 8h Ul", **PUB))
    rules = ("menu.title", "menu.rules")
    return [
        at_table("pub-waiting", "setup.threeHints.alone", host, long=True),
        at_table("pub-dealt", "css=.felt-rules", dealt, stored=VETERAN),
        at_table("pub-holding", "table.collect", holding, stored=VETERAN),
        at_table("pub-rules", "rules.thisTable", holding, taps=rules, stored=VETERAN),
        at_table("table-king-hint", "hints.kingOwn", view(stacked(HANDS))),
    ]
