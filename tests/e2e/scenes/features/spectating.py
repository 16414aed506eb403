"""Watching a full table, being watched, and a full table that waits for its host."""

from sedma.tables.views import public_table_view
from tests.e2e.scenes.positions import CODE, HARD_NAMES, find, table, view
from tests.e2e.scenes.scene import VETERAN, Scene, at_table
from tests.support.wire import as_sent


def _watching(name, shows, match, **changes):
    full = {"type": "error", "reason": "table_full", "table": CODE}
    seen = as_sent(public_table_view(table(match, **changes)))
    return Scene(name, shows, {"join": [full], "spectate": [seen]})


def scenes():
    def midway(seen):
        return seen.tricks and seen.trick and len(seen.trick.plays) == 3

    trick = find(4, midway, turn="always", burning="bonus")[1]
    over = find(3, lambda seen: seen.result)[1]
    watched = view(trick, spectators_at_deal=128)
    return [
        _watching("spectating", "spectate.watching", trick, names=HARD_NAMES),
        _watching("spectating-result", "spectate.stop", over),
        at_table("watched", "menu.allowSpectators", watched, taps=("menu.title",), stored=VETERAN),
        at_table("arranging", "waiting.start", view(players=4, host_starts=True), long=True),
    ]
