"""The review, practice and hints. The engine plays and judges, and the server's code tells it."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from json import dumps
from random import Random

from sedma.coach.replay import PlayedDeal, Replay
from sedma.coach.review import Review
from sedma.tables.table import Seat
from sedma.web.replay_view import replay_view
from sedma_engine import Match, Rules, choose_move, seat_view, shuffled_deck
from sedma_engine.review import judge, suggest
from tests.e2e.scenes.positions import CODE, HARD_NAMES, find, person, stacked, table, view
from tests.e2e.scenes.scene import VETERAN, Scene, at_table
from tests.support.wire import as_sent

_OPEN = ("profile.title", "coach.review")
_COSTLIEST = (*_OPEN, "css=.costliest button")
_PAST = {"table": CODE, "ended_at": 0, "kind": "friends", "seat": 0, "seats": [], "score": []}
_ENDED = {"ending": "played", "rating_change": None, "resigned": [], "absent": []}
_PROFILE = {"type": "profile", "history": [_PAST | _ENDED], "ratings": []}


def _careless_deal(players, seed):
    """Seat 0 plays at random, so the coach has something to say."""
    rng = Random(seed)
    match = Match.start(players, Rules(target=1), 1, shuffled_deck(players, rng))
    while (seat := match.deal.to_move) is not None:
        seen = seat_view(match, seat)
        match = match.play(choose_move("normal", seen, rng) if seat else rng.choice(seen.legal))
    return match


def _replay(match, *, own=True, **changes):
    answer = replay_view(Replay(table(match, **changes), 0, own), CODE, 0, 0)
    with ThreadPoolExecutor() as thread:  # The caller may be inside an event loop.
        return as_sent(thread.submit(asyncio.run, answer).result())


def _review(match, judged=None):
    review = Review(PlayedDeal.of(match), 0)
    decisions = list(review.decisions.items())[:judged]
    verdicts = {move: judge(seen, match.deal.moves[move], 0) for move, seen in decisions}
    return as_sent(review.answer(CODE, verdicts))


def _answers(replay, review):
    return {"profile": [_PROFILE], "replay": [replay], "review": [review]}


def _to_step(step):
    return (*_OPEN, *["coach.next"] * (step + 1))


def _reviews():
    two, three, four = (_careless_deal(players, 3) for players in (2, 3, 4))
    replay = _replay(two, seats=[person("Jana"), Seat(computer="normal")])
    of_two = _answers(replay, _review(two))
    first_of_two = replay | {"scores": [*replay["scores"], [3, 3]]}
    leads = (
        decision
        for decision in of_two["review"][0]["review"]["decisions"]
        if not replay["steps"][decision["move"]]["view"]["deal"]["trick"]
    )
    sound = next(lead for lead in leads if not lead["mistake"])
    of_three = _answers(_replay(three, own=False), _review(three))
    of_four = _answers(_replay(four, names=HARD_NAMES), _review(four))
    computers = [person("Jana"), *[Seat(computer="normal")] * 3]
    of_computers = of_four | {"replay": [_replay(four, seats=computers)]}
    scores = [[us, them] * 2 for us, them in ((1, 0), (1, 2), (1, 6), (4, 6), (5, 6), (5, 10))]
    long_match = of_four["replay"][0] | {"scores": scores}
    link = {"type": "replay_link", "match": CODE, "link": "https://t.me/sedma_bot?startapp=replay-"}
    busy = {"type": "error", "reason": "rate_limited"}
    return [
        Scene("review-overview", "css=.costliest", of_two | {"replay": [first_of_two]}, _OPEN),
        Scene("review-sound", "coach.noDifference", of_two, _to_step(sound["move"])),
        Scene("review-mistake", "coach.mistake", of_two, _COSTLIEST),
        Scene("review-three-by-link", "coach.mistake", of_three, (*_COSTLIEST, "coach.allHands")),
        Scene("review-four", "coach.mistake", of_four, _COSTLIEST),
        Scene("review-four-computers", "coach.mistake", of_computers, _COSTLIEST),
        Scene("review-four-step", "css=.stake", of_computers, _to_step(5)),
        Scene("review-thinking", "css=progress", _answers(replay, _review(two, 3)), _OPEN),
        Scene("review-refused", "coach.notReviewed", _answers(replay, busy), _OPEN),
        Scene(
            "review-deals",
            "coach.deals",
            of_four | {"replay": [long_match]},
            (*_OPEN, "css=.replay-deal"),
        ),
        Scene(
            "review-share", "coach.send", of_two | {"replay_link": [link]}, (*_OPEN, "coach.share")
        ),
        Scene(
            "review-sealed",
            "coach.sealed",
            of_two | {"replay": [replay | {"shareable": False}]},
            (*_OPEN, "coach.share"),
        ),
        Scene("review-loading", "css=.shuffle", of_two | {"replay": []}, _OPEN),
        Scene("review-failed", "coach.failed", of_two | {"replay": [busy]}, _OPEN),
        Scene("review-missing", "coach.missing", {"profile": [_PROFILE]}, _OPEN),
    ]


def _short_deals():
    burnt = stacked(["Ah Ab Al Aa", "7h 8h 9h Th"], "burn", target=1)
    led = stacked(["7h 8h 9h Th", "Kh Ub Ol 9a"], "7h", leader=1, target=1)
    resigned = _replay(led, ending="resigned", conceded_to=(1,))
    # Letting a trick of forty points go, with two sevens in hand.
    let_go = stacked(["Ah Ab 7b 7h", "Al Aa Ub Ol"], "Ah Al Ab Aa pass", target=1, burning="off")
    careless = _answers(_replay(let_go, ending="resigned", conceded_to=(1,)), _review(let_go))
    return [
        Scene(
            "review-burn", "coach.dealOver", _answers(_replay(burnt), _review(burnt)), _to_step(1)
        ),
        Scene("review-let-go", "coach.mistake", careless, _COSTLIEST),
        Scene("review-resigned", "coach.cutShort", _answers(resigned, _review(led)), _to_step(1)),
    ]


def _at_the_table():
    seats = [person("Jana"), Seat(computer="hard")]
    deciding = find(2, lambda seen: "pass" in seen.legal and len(seen.legal) > 1)[1]
    move, reason = suggest(seat_view(deciding, 0), 0)
    hint = {"type": "hint", "table": CODE, "version": 1, "move": move, "reason": reason}
    answers = {"join": [view(deciding, seats=seats)], "hint": [hint]}
    origin = {"match": CODE, "deal": 0, "seat": 0, "move": 3, "margin": -2}
    stored = {"sedma.v1.practice": dumps({"table": CODE, "origin": origin})}
    trying = view(deciding, seats=seats, kind="practice")
    resign = ("menu.title", "menu.resign")
    tried = view(_careless_deal(2, 3), seats=seats, kind="practice")
    return [
        Scene("hint", "css=[data-pointed=true]", answers, ("coach.hint",), stored=VETERAN),
        at_table("practice-menu", "coach.backToReview", trying, stored=stored, taps=resign[:1]),
        at_table("practice-resign", "coach.resigning", trying, stored=stored, taps=resign),
        at_table("practice-result", "css=.result-points ~ .result-points", tried, stored=stored),
    ]


@cache
def scenes():
    return [*_reviews(), *_short_deals(), *_at_the_table()]
