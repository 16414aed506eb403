"""The results of a deal and of a match, and the score sheet."""

from dataclasses import replace

from sedma.tables import views as server
from sedma.tables.table import Offer, Seat
from sedma_engine import Rules
from tests.e2e.scenes.positions import CODE, HARD_NAMES, find, person, stacked, view
from tests.e2e.scenes.scene import VETERAN, Scene, at_table
from tests.support.dealing import salted_match
from tests.support.endings import endings
from tests.support.wire import as_sent, sent_view

COMPUTERS = [person("Jana"), Seat(computer="normal"), Seat(computer="normal")]


def _ending(players, won, **rules):
    def wanted(seen):
        result = seen.result
        return result and result.reason == "more_points" and (0 in result.winners) == won

    return find(players, wanted, **rules)[1]


def _deals():
    burnt = stacked(["Kh Kb Kl Ka", "7h 8h 9h Th"], "burn")
    alone = endings(3, Rules(burning="bonus", three="alone"))
    bonus = endings(3, Rules(burning="bonus"))["bonus_to_loser"]
    three = view(_ending(3, False, deals=4), names=HARD_NAMES)
    counting, tapped = ({"between": {"ready": ready, "deal_in": 12_000}} for ready in ([], [0]))
    return [
        at_table("result-deal", "result.dealWon", view(_ending(4, True))),
        at_table("result-deal-3", "result.dealLost", three),
        at_table("result-counting", "result.nextDeal", view(_ending(2, True)) | counting),
        at_table("result-tapped", "result.dealWon", view(_ending(2, True)) | tapped),
        at_table("result-burn", "result.dealWon", view(burnt)),
        at_table("result-bonus", "result.causes.trick_burn", view(bonus)),
        at_table("result-level", "result.eachAlone", view(alone["level"], seats=COMPUTERS)),
        at_table("result-nobody", "result.dealNobody", view(alone["tie"])),
    ]


def _matches():
    won = view(_ending(2, True, target=1), kind="quick", rated=True)
    rated = {"type": "rated", "table": CODE, "rating": 1216, "change": 16}
    offer = Offer("open", 1, by=1, waiting_for=(0, 3), declined=(2,))
    lost = view(_ending(4, False, target=1), names=HARD_NAMES, rematch="B4XW7RT2", offer=offer)
    shared = view(replace(_ending(4, False, deals=4), number=3, score=(2, 2, 2, 2)))
    together = find(3, lambda seen: seen.result and seen.score == (1, 1, 0), target=3)[1]
    carried = view(replace(together, score=(1, 3, 0)), seats=COMPUTERS)
    quitter = [person("Jana"), person(HARD_NAMES[1], resigned=True)]
    running = find(2, lambda seen: seen.tricks)[1]
    resigned = view(running, seats=quitter, ending="resigned", conceded_to=(0,))
    return [
        at_table("result-won", "result.matchWon", won, rated),
        at_table("result-lost", "result.matchLost", lost),
        at_table("result-shared", "result.matchShared", shared),
        at_table("result-carried", "result.lastWon", carried),
        at_table("result-resigned", "result.matchWon", resigned),
        at_table("result-deserted", "result.deserted", view(running, ending="deserted")),
    ]


def _score_sheet():
    states = salted_match(3, burning="bonus", deals=12)
    playing = next(each for each in states if each.deals_played == 9 and each.to_move == 0)
    deals = as_sent(server.score_sheet(playing, "0"))
    sheet = {"type": "score_sheet", "table": CODE, "deals": deals}
    answers = {"join": [sent_view(playing, 0)], "score_sheet": [sheet], "salt": [], "proof": []}
    shows = "css=.score-sheet tbody + tbody"
    return Scene("result-score-sheet", shows, answers, ("result.scoreSheet",), VETERAN)


def scenes():
    return [*_deals(), *_matches(), _score_sheet()]
