"""The daily deal's states, in the server's own messages."""

from datetime import date

from msgspec.structs import asdict

from sedma.daily.scores import FORFEIT, score_of, total
from sedma.protocol.daily import Attempt, Board, Progress, Row, Score, Yesterday
from sedma.runtime import clock
from sedma.tables.table import Seat
from tests.e2e.scenes.positions import CODE, HARD_NAMES, NAMES, find, person, stacked, view
from tests.e2e.scenes.scene import VETERAN, Scene
from tests.support.wire import as_sent

NEW = Attempt()
WON = Attempt("played", "B4XW7RT2", Score(2, 90), Score(1, 60))
LOST = Attempt("played", "C4XW7RT2", Score(-1, 40), Score(-1, 30))


def _with_totals(deals):
    return list(deals), total(each.score for each in deals), total(each.par for each in deals)


def _day(*deals, streak=0, yesterday=None):
    ends_in = 13 * clock.HOUR + 7 * clock.MINUTE
    progress = Progress(date(2026, 9, 28), *_with_totals(deals), streak, ends_in, None, yesterday)
    return {"daily": [as_sent(progress)]}


def _day_after(*deals, minutes_left=0):
    past = Yesterday(date(2026, 9, 27), *_with_totals(deals), minutes_left * clock.MINUTE)
    return _day(NEW, NEW, NEW, yesterday=past)


def _boards():
    best = [
        Row(rank, name, Score(7 - rank, 250 - 10 * rank), you=False, person=f"id{rank}")
        for rank, name in enumerate([*NAMES[1:], *HARD_NAMES[1:]], 1)
    ]
    own = Score(0, 170)
    overall = Board(2431, [*best, Row(1208, "Jana", own, you=True, person="id0")])
    pub = asdict(Board(2, [best[0], Row(2, "Jana", own, you=True, person="id0")])) | {
        "title": "Hospoda"
    }
    quiet = asdict(Board(0, [])) | {"title": HARD_NAMES[1]}
    message = {"type": "daily_standings", "overall": overall, "groups": [pub, quiet]}
    return {"daily_standings": [message]}


def _screens():
    def screen(name, shows, answers, *taps):
        return Scene(name, shows, answers, ("daily.title", *taps), VETERAN, long=True)

    waiting = Attempt("forfeited", CODE, FORFEIT)
    begun = _day(WON, waiting, Attempt("playing", "D4XW7RT2"), streak=1)
    done = _day(WON, LOST, LOST, streak=128)
    unfinished = _day_after(WON, Attempt("playing", CODE), NEW, minutes_left=43)
    late = _day_after(WON, Attempt("late", CODE), NEW)
    yesterday = "css=.choice input"
    return [
        Scene("daily-home", "daily.title", _day(NEW, NEW, NEW, streak=128), stored=VETERAN),
        screen("daily-new", "dailyPage.nobody", {}),
        screen("daily-begun", "daily.underWay", begun | _boards()),
        screen("daily-done", "dailyPage.overall", done | _boards()),
        screen("daily-spent", "dailyPage.spent", _day(Attempt("spent"), WON, LOST) | _boards()),
        screen("daily-grace", "dailyPage.soFar", unfinished | _boards()),
        screen("daily-final", "dailyPage.final", _day_after(WON, LOST, WON) | _boards(), yesterday),
        screen("daily-missed", "dailyPage.notFinished", late | _boards(), yesterday),
    ]


def _tables():
    def at_table(name, shows, match, day, *, taps=(), resigned=False, waits=False):
        seats = [person("Jana", resigned=resigned), Seat(computer="hard")]
        ending = {"ending": "resigned", "conceded_to": (1,)} if resigned else {}
        answers = {"join": [view(match, seats=seats, kind="daily", **ending)]} | day
        return Scene(name, shows, answers, taps, VETERAN, waits=waits)

    def here(score, state="played"):
        return Attempt(state, CODE, score, Score(1, 50))

    running = find(2, lambda seen: seen.tricks and len(seen.legal) > 1, target=1)[1]
    won = find(2, lambda seen: seen.result and seen.result.game_points == (1, 0), target=1)[1]
    burnt = stacked(["Kh Kb Kl Ka", "7h 8h 9h Th"], "burn", target=1)
    led = stacked(["Ah 8h 9h Kb", "7h Ab 9a Tb"], "Ah", target=1)
    given_up = _day(WON, here(FORFEIT, "forfeited"), NEW)
    playing = Attempt("playing", CODE)
    begun, in_grace = _day(playing, NEW, NEW), _day_after(playing, NEW, NEW, minutes_left=43)
    deciding = find(2, lambda seen: seen.deciding and len(seen.legal) > 1, target=1)[1]
    resign = ("menu.title", "menu.resign")
    return [
        at_table("daily-menu", "daily.later", running, begun, taps=resign[:1]),
        at_table("daily-resign", "daily.resigning", running, begun, taps=resign),
        at_table("daily-thinking", "daily.stillThinking", led, begun, waits=True),
        at_table("daily-midnight", "daily.pastMidnight", deciding, in_grace),
        at_table("daily-late", "daily.notCounted", deciding, _day(NEW, NEW, NEW)),
        at_table("daily-result", "daily.par", won, _day(here(score_of(won)), NEW, NEW)),
        at_table("daily-result-last", "daily.par", won, _day(WON, LOST, here(score_of(won)))),
        at_table("daily-result-burn", "daily.par", burnt, _day(WON, here(score_of(burnt)), NEW)),
        at_table("daily-result-given-up", "daily.forfeit", running, given_up, resigned=True),
        at_table("daily-result-late", "daily.tooLate", won, _day(NEW, NEW, NEW)),
    ]


def scenes():
    return [*_screens(), *_tables()]
