"""The daily deal's states, in the server's own messages."""

from datetime import date

from msgspec.structs import asdict

from sedma.daily.scores import FORFEIT, score_of, total
from sedma.protocol.daily import Attempt, Board, Progress, Row, Score
from sedma.runtime import clock
from sedma.tables.table import Seat
from tests.e2e.scenes.positions import CODE, HARD_NAMES, NAMES, find, person, stacked, view
from tests.e2e.scenes.scene import VETERAN, Scene
from tests.support.wire import as_sent

NEW = Attempt()
WON = Attempt("played", "B4XW7RT2", Score(2, 90), Score(1, 60))
LOST = Attempt("played", "C4XW7RT2", Score(-1, 40), Score(-1, 30))


def _day(*deals, streak=0):
    totals = total(each.score for each in deals), total(each.par for each in deals)
    message = as_sent(Progress(date(2026, 9, 28), list(deals), *totals, streak))
    return {"daily": [message | {"ends_in": 13 * clock.HOUR + 7 * clock.MINUTE}]}


def _boards():
    best = [
        Row(rank, name, Score(7 - rank, 250 - 10 * rank), you=False)
        for rank, name in enumerate([*NAMES[1:], *HARD_NAMES[1:]], 1)
    ]
    own = Score(0, 170)
    overall = Board(2431, [*best, Row(1208, "Jana", own, you=True)])
    pub = asdict(Board(2, [best[0], Row(2, "Jana", own, you=True)])) | {"title": "Hospoda"}
    quiet = asdict(Board(0, [])) | {"title": HARD_NAMES[1]}
    message = {"type": "daily_standings", "overall": overall, "groups": [pub, quiet]}
    return {"daily_standings": [message]}


def _screens():
    def screen(name, shows, answers):
        return Scene(name, shows, answers, ("daily.title",), VETERAN, long=True)

    waiting = Attempt("forfeited", CODE, FORFEIT)
    begun = _day(WON, waiting, Attempt("playing", "D4XW7RT2"), streak=1)
    done = _day(WON, LOST, LOST, streak=128)
    return [
        Scene("daily-home", "daily.title", _day(NEW, NEW, NEW, streak=128), stored=VETERAN),
        screen("daily-new", "daily.nobody", {}),
        screen("daily-begun", "daily.underWay", begun),
        screen("daily-done", "daily.overall", done | _boards()),
        screen("daily-spent", "daily.spent", _day(Attempt("spent"), WON, LOST)),
    ]


def _tables():
    def at_table(name, shows, match, day, *, taps=(), resigned=False):
        seats = [person("Jana", resigned=resigned), Seat(computer="hard")]
        ending = {"ending": "resigned", "conceded_to": (1,)} if resigned else {}
        answers = {"join": [view(match, seats=seats, kind="daily", **ending)]} | day
        return Scene(name, shows, answers, taps, VETERAN)

    def here(score, state="played"):
        return Attempt(state, CODE, score, Score(1, 50))

    running = find(2, lambda seen: seen.tricks and len(seen.legal) > 1, target=1)[1]
    won = find(2, lambda seen: seen.result and seen.result.game_points == (1, 0), target=1)[1]
    burnt = stacked(["Kh Kb Kl Ka", "7h 8h 9h Th"], "burn", target=1)
    given_up = _day(WON, here(FORFEIT, "forfeited"), NEW)
    resign = ("menu.title", "menu.resign")
    return [
        at_table("daily-menu", "daily.later", running, {}, taps=resign[:1]),
        at_table("daily-resign", "daily.resigning", running, {}, taps=resign),
        at_table("daily-result", "daily.par", won, _day(here(score_of(won)), NEW, NEW)),
        at_table("daily-result-last", "daily.par", won, _day(WON, LOST, here(score_of(won)))),
        at_table("daily-result-burn", "daily.par", burnt, _day(WON, here(score_of(burnt)), NEW)),
        at_table("daily-result-given-up", "daily.forfeit", running, given_up, resigned=True),
        at_table("daily-result-late", "daily.dayOver", won, _day(NEW, NEW, NEW)),
    ]


def scenes():
    return [*_screens(), *_tables()]
