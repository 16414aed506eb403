"""The quick match, the banners of calls, and the settings for them."""

from sedma.protocol.calls import Banner, CallsAnswer, SettingsAnswer
from sedma.protocol.queue import Alert, Crowd, Queued, Searcher, WouldResign
from sedma.tables.table import Seat
from tests.e2e.scenes.positions import CODE, HARD_NAMES, find, person, view
from tests.e2e.scenes.scene import VETERAN, Scene
from tests.support.wire import as_sent

OTHER = "B4XW7RT2"
SEARCH, OPTIONS = ("quick.title",), ("quick.adjust",)


def _crowd(**changes):
    nobody = {"waiting": 0, "searchers": [], "findable": 0, "playing": 0, "findable_at": None}
    usual = nobody | {"alert": None, "alert_calls": 3, "barred_for": 0}
    return {"crowd": [as_sent(Crowd(**usual | changes))]}


def _queued(**changes):
    usual = {"players": 2, "people_only": False, "waited": 3000, "computers_in": 7000}
    queued = Queued(**usual | changes, any_size=True, kept=True)
    # The real server's list would say that there is no search.
    return {"queue": [as_sent(queued)], "list": []}


def _called(kind, *names, players=2, rated=False):
    declinable = kind not in ("begun", "turn")
    banner = Banner(f"table:{OTHER}", kind, OTHER, names, players, rated, declinable, 60_000)
    return {"looking": [as_sent(CallsAnswer([banner]))]}


def scenes():
    searchers = [Searcher(HARD_NAMES[1], 4, any_size=False), Searcher(None, 3, any_size=False)]
    busy = _crowd(waiting=2, searchers=searchers, findable=1, playing=5)
    alert = _crowd(playing=2, alert=Alert(ends_in=3_600_000, calls_left=3))
    at_stake = {"queue": [as_sent(WouldResign(CODE, rated=True))]}
    position = find(2, lambda seen: seen.trick and seen.tricks and seen.legal)[1]
    computer = [person("Jana"), Seat(computer="normal")]
    alone = {"join": [view(position, seats=computer, kind="quick", clock=30)]}
    findable = alone | _crowd(findable_at=CODE)
    timed = {"join": [view(position, kind="quick", clock=30)]}
    off = {"settings": [as_sent(SettingsAnswer({"turn": False}, None, reachable=True))]}
    offer = _called("opponent", HARD_NAMES[1], rated=True)
    challenge = _called("challenge", "Petr", players=4)
    accepting = ("css=.table-prompt", "calls.accept")  # once the table is there
    return [
        Scene("quick", "search.nobodyWaits", _crowd(), OPTIONS, long=True),
        Scene("quick-searching", "css=.crowd li", busy | _queued(), SEARCH),
        Scene("quick-again", "search.first", busy | _queued(first=True, asking=1), SEARCH),
        Scene("quick-alert", "search.stopAlert", alert, OPTIONS, long=True),
        Scene("quick-barred", "search.barred", _crowd(barred_for=300_000), OPTIONS),
        Scene("quick-kept-out", "search.keptOut", _crowd(kept_out=True), OPTIONS),
        Scene("quick-would-resign", "search.unfinished", _crowd() | at_stake, SEARCH),
        Scene("quick-findable", "quick.findableHint", findable, stored=VETERAN),
        Scene("quick-findable-menu", "menu.resign", findable, ("menu.title",), VETERAN),
        Scene("call-at-home", "calls.accept", challenge | busy, stored=VETERAN),
        Scene("call-offer", "calls.accept", findable | offer, stored=VETERAN),
        Scene("call-turn", "calls.open", timed | _called("turn", "Petr"), stored=VETERAN),
        Scene("call-on-the-clock", "menu.askStepAway", timed | challenge, accepting),
        Scene("call-settings", "bot.language", off, ("settings.title", "settings.bot"), long=True),
    ]
