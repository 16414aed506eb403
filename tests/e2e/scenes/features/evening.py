"""An evening, from its plan to its podium."""

from random import Random

from sedma.protocol.evenings import (
    EveningAnswer,
    EveningsAnswer,
    EveningStanding,
    EveningSummary,
    EveningTable,
)
from sedma.protocol.rules import Rules
from sedma_engine import Rules as HouseRules
from tests.e2e.scenes.positions import CODE, HARD_NAMES, NAMES, find, view
from tests.e2e.scenes.scene import VETERAN, Scene
from tests.support.wire import as_sent

EVENING = "B4XW7RT2"
TONIGHT = 1_780_000_200_000
PEOPLE = [*NAMES, HARD_NAMES[1], HARD_NAMES[2], "Tomáš", "Eliška"]
OPEN = ("css=.home-tables button",)


def _standings(names, rounds, states=()):
    rng = Random(7)
    scores = [[rng.randint(-8, 8) / 2 for _ in range(rounds)] for _ in names]
    totals = [sum(each) for each in scores]
    rows = [
        EveningStanding(
            name=name,
            score=totals[index],
            you=index == 0,
            rank=1 + sum(other > totals[index] for other in totals),
            number=index + 1,
            state=dict(states).get(index, "in"),
            forgotten=False,
            played=1,
            rounds=scores[index],
        )
        for index, name in enumerate(names)
    ]
    return sorted(rows, key=lambda row: row.rank)


def _evening(phase, number, standings, **changes):
    usual = dict.fromkeys(("table", "starts_at", "starts_in", "ends_in", "ending")) | {
        "revision": 1,
        "title": "U Zlatého tygra",
        "rounds": 3,
        "deals": 4,
        "clock": 30,
        "table_size": 4,
        "rules": Rules.of(HouseRules(deals=4)),
        "minutes": 25,
        "you": "in",
        "organiser": 1,
        "yours": True,
        "tables": [],
        "link": f"https://t.me/sedma_bot?startapp=evening-{EVENING}",
    }
    shown = EveningAnswer(
        EVENING, phase=phase, round=number, standings=standings, **usual | changes
    )
    listed = EveningSummary(EVENING, "playing", shown.title, 2, 3, 8, "in", None, None)
    return {"evenings": [as_sent(EveningsAnswer([listed]))], "evening_look": [as_sent(shown)]}


def scenes():
    gathering = _evening(
        "gathering", 0, _standings(PEOPLE, 0), starts_at=TONIGHT, starts_in=754_000
    )
    tables = [EveningTable(CODE, (2, 5, 3, 6), True, None), EveningTable("Z", (7, 8), True, None)]
    standings = _standings(PEOPLE, 2, {0: "absent", 3: "left"})
    absent = _evening("playing", 2, standings, you="absent", tables=tables)
    crowd = _standings(PEOPLE + [f"Host {number}" for number in range(9, 65)], 3)
    last_deal = find(4, lambda seen: seen.result, deals=1)[1]
    place = {"kind": "evening", "evening": {"evening": EVENING, "round": 2, "rounds": 3}}
    own = _standings(PEOPLE, 2)
    next(row for row in own if row.you).rounds[1] = last_deal.score[0] - last_deal.score[1]
    result = _evening("playing", 2, own) | {"join": [view(last_deal) | place]}
    podium = _evening("finished", 3, crowd, ending="played")
    return [
        Scene("evening-new", "planning.how", taps=("evening.title",)),
        Scene("evening-gathering", "plan.timeHint", gathering, OPEN, long=True),
        Scene("evening-playing", "rounds.stillPlaying", absent, OPEN, long=True),
        Scene("evening-result", "roundResult.score", result, stored=VETERAN),
        Scene("evening-podium", "css=.podium", podium, OPEN, long=True),
    ]
