"""The review, practice and hints. The engine plays and judges, and the server's code tells it."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from functools import cache
from json import dumps
from random import Random

from sedma.coach.replay import PlayedDeal, Replay
from sedma.coach.review import Review
from sedma.tables.table import Seat
from sedma.web.replay_view import replay_view
from sedma_engine import Match, Rules, choose_move, seat_view, shuffled_deck
from sedma_engine.review import judge
from sedma_engine.review.verdict import advise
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


def _without_mistakes(answer):
    decisions = [each | {"mistake": False} for each in answer["review"]["decisions"]]
    return answer | {"review": answer["review"] | {"decisions": decisions, "costliest": []}}


def _answers(replay, review):
    return {"profile": [_PROFILE], "replay": [replay], "review": [review]}


def _to_step(step):
    return (*_OPEN, *["review.next"] * (step + 1))


def _reviews():
    two, three, four = (_careless_deal(players, 3) for players in (2, 3, 4))
    replay = _replay(two, seats=[person("Jana"), Seat(computer="normal")])
    of_two = _answers(replay, _review(two))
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
    # Each later deal borrows the review of another.
    reviews = [of_four["review"][0], of_two["review"][0], of_three["review"][0]] * 2
    reviews = [review | {"deal": deal} for deal, review in enumerate(reviews)]
    reviews[3:] = [_without_mistakes(review) for review in reviews[3:]]
    long_match = of_four | {
        "replay": [of_four["replay"][0] | {"scores": scores}],
        "review": reviews,
    }
    into_deal = (*_OPEN, "css=.deal-list button")
    link = {"type": "replay_link", "match": CODE, "link": "https://t.me/sedma_bot?startapp=replay-"}
    busy = {"type": "error", "reason": "rate_limited"}
    return [
        Scene("review-overview", "css=.costliest", long_match, into_deal),
        Scene("review-match", "css=.match-mistakes li + li + li", long_match, _OPEN, long=True),
        Scene(
            "review-match-thinking",
            "css=.match-review:has(progress) .match-mistakes li",
            long_match | {"review": reviews[:1]},
            _OPEN,
            long=True,
        ),
        Scene(
            "review-match-refused",
            "review.stalled",
            long_match | {"review": [busy | {"reason": "unavailable"}]},
            _OPEN,
            long=True,
        ),
        Scene("review-sound", "review.noDifference", of_two, _to_step(sound["move"])),
        Scene("review-mistake", "review.mistake", of_two, _COSTLIEST),
        Scene("review-three-by-link", "review.mistake", of_three, (*_COSTLIEST, "review.allHands")),
        Scene("review-four", "review.mistake", of_four, _COSTLIEST),
        Scene("review-four-computers", "review.mistake", of_computers, _COSTLIEST),
        Scene("review-four-step", "css=.stake", of_computers, _to_step(5)),
        Scene("review-thinking", "css=progress", _answers(replay, _review(two, 3)), _OPEN),
        Scene("review-waiting", "review.waiting", _answers(replay, _review(two, 0)), _OPEN),
        Scene("review-refused", "review.notReviewed", _answers(replay, busy), _OPEN),
        Scene(
            "review-deals",
            "review.deals",
            long_match,
            (*into_deal, "css=.replay-deal"),
        ),
        Scene(
            "review-share",
            "review.send",
            of_two | {"replay_link": [link]},
            (*_OPEN, "review.share"),
        ),
        Scene(
            "review-sealed",
            "review.sealed",
            of_two | {"replay": [replay | {"shareable": False}]},
            (*_OPEN, "review.share"),
        ),
        Scene("review-loading", "css=.shuffle", of_two | {"replay": []}, _OPEN),
        Scene("review-failed", "review.failed", of_two | {"replay": [busy]}, _OPEN),
        Scene("review-missing", "review.missing", {"profile": [_PROFILE]}, _OPEN),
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
            "review-burn", "review.dealOver", _answers(_replay(burnt), _review(burnt)), _to_step(1)
        ),
        Scene("review-let-go", "review.mistake", careless, _COSTLIEST),
        Scene("review-resigned", "review.cutShort", _answers(resigned, _review(led)), _to_step(1)),
    ]


def _hint(name, match, seats):
    advice = asdict(advise(seat_view(match, 0), 0))
    hint = {"type": "hint", "table": CODE, "version": 1, **advice}
    answers = {"join": [view(match, seats=seats)], "hint": [hint]}
    return Scene(name, "css=[data-pointed=true]", answers, ("coach.hint",), stored=VETERAN)


def _at_the_table():
    seats = [person("Jana"), Seat(computer="hard")]
    deciding = find(2, lambda seen: "pass" in seen.legal and len(seen.legal) > 1)[1]
    led = stacked(["Ah 8h 9h Kb", "7h Ab 9a Tb"], "Ah", leader=1)
    origin = {"match": CODE, "deal": 0, "seat": 0, "move": 3, "margin": -2}
    stored = {"sedma.v1.practice": dumps({"table": CODE, "origin": origin})}
    trying = view(deciding, seats=seats, kind="practice")
    unanswered = {"join": [view(led, seats=seats)], "hint": []}
    resign = ("menu.title", "menu.resign")
    tried = view(_careless_deal(2, 3), seats=seats, kind="practice")
    return [
        _hint("hint", deciding, seats),
        _hint("hint-avoid", led, seats),
        Scene("hint-thinking", "coach.thinking", unanswered, ("coach.hint",), stored=VETERAN),
        at_table("practice-menu", "coach.backToReview", trying, stored=stored, taps=resign[:1]),
        at_table("practice-resign", "coach.resigning", trying, stored=stored, taps=resign),
        at_table("practice-result", "css=.result-awards ~ .result-points", tried, stored=stored),
    ]


@cache
def scenes():
    return [*_reviews(), *_short_deals(), *_at_the_table()]
