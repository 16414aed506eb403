"""A review is a job with progress, done once, within limits, whatever dies on the way."""

import asyncio
import os
from functools import reduce
from typing import get_args

import msgspec
import pytest

from sedma.coach import reviewer
from sedma.coach.client import CoachClient
from sedma.coach.played_deal import PlayedDeal
from sedma.coach.review import Review
from sedma.coach.reviewer import Reviewer, ReviewWanted
from sedma.protocol.refusal import RefusedError
from sedma.runtime import clock
from sedma.store.limiter import fingerprint_key
from sedma.store.notices import channel_of
from sedma_engine import Match, Rules, seat_view
from sedma_engine import review as engine
from sedma_engine.review.reasons import ReasonKind
from tests.coach.matches import everything_stored, jobs_done, played, put
from tests.engine.games import position, random_states
from tests.support.sockets import eventually
from tests.support.wire import as_sent
from tests.tables.test_hard_player import children
from tests.web.tables.test_play import positions

TABLE = played(target=1)
DEAL = PlayedDeal.of(TABLE.game.match)
TOTAL = len(Review(DEAL, 0).decisions)


def wanted(seed=None, player="1"):
    deal = DEAL if seed is None else PlayedDeal.of(played(target=1, seed=seed).game.match)
    return ReviewWanted(player, "MATCH", deal, 0)


class Gate:
    """Stands in for the process, and gives as many verdicts as it is let."""

    def __init__(self, let=10**6):
        self.turns = asyncio.Semaphore(let)
        self.given = 0
        self.asked = []

    async def verdict(self, view, played):
        self.asked.append(view)
        await self.turns.acquire()
        self.given += 1
        return engine.Verdict(played, played, 0, 0, 0, 0, mistake=False, reason=None)


@pytest.fixture
def start(make_worker):
    def start(gate):
        worker = make_worker()
        reviewing = Reviewer(worker, gate)
        worker.jobs.start()
        return worker, reviewing

    return start


@pytest.fixture
async def notices(make_worker):
    """What player 1 is told."""
    heard = []
    make_worker().pubsub.subscribe(channel_of("1"), heard.append)
    await eventually(lambda: heard)
    return lambda: [msgspec.json.decode(notice) for notice in heard if notice]


async def ask(reviewing, job):
    told = []
    await reviewing.request(job, told.append)
    return as_sent(told[0])


@pytest.mark.parametrize("_store_url", [None])
@pytest.mark.sweep
async def test_a_review_reaches_the_socket_with_progress_and_the_engines_verdicts(
    store, site, sign_in
):
    table = played(target=1, moves=7)
    code, client = await put(store, table), await sign_in(site, 2)
    answers = [await client.ask("review", match=code, deal=0, seat=0)]
    while answers[-1]["review"] is None:
        answers.append(await client.until("review"))

    moves = table.game.match.deal.moves
    views = [seat_view(match, 0) for match in positions(table.game.record().to_json())]
    judged = [
        engine.judge(view, move, 0) if len(view.legal) > 1 else None
        for view, move in zip(views, moves, strict=False)
    ]
    decisions = [{"move": n, **msgspec.to_builtins(v)} for n, v in enumerate(judged) if v]
    assert answers[-1]["review"] == {
        "decisions": [each | {"loss": pytest.approx(each["loss"])} for each in decisions],
        "costliest": engine.costliest(judged, 3),
        "outcome": None,
    }
    assert [answer["done"] for answer in answers] == list(range(len(decisions) + 1))
    assert await client.ask("review", match=code, deal=0, seat=0) == answers[-1]


def test_the_outcome_is_the_seats_margin():
    points = TABLE.game.match.deal.game_points
    for seat in (0, 1):
        review = Review(DEAL, seat)
        verdict = engine.Verdict("7h", "7h", 0, 0, 0, 0, mistake=False, reason=None)
        found = as_sent(review.answer("", dict.fromkeys(review.decisions, verdict)))["review"]
        assert found["outcome"] == points[seat] - points[1 - seat] != 0


def test_a_stored_reason_that_counted_an_unplayed_ace_is_told_rightly():
    review = Review(PlayedDeal.of(position("Ah Ab 9h Kb", "Al 8b 9a Ub", moves="Ah Al pass")), 0)
    lead = engine.Verdict("Ah", "Ah", 0, 0, 0, 0, mistake=False, reason=None)
    stored = engine.Verdict("pass", "Ab", 1, 0, 1, 0, True, engine.Reason("turn_round", points=30))
    _, let_go = review.answer("", {0: lead, 2: stored}).review.decisions
    assert let_go.reason == engine.Reason("turn_round", points=20)


def test_a_new_try_keeps_the_house_rules_and_ends_even_when_nobody_wins():
    rules = Rules(10, "always", "off", three="alone")
    ends = (match for match in random_states(3, rules, 50) if match.deal.result)
    deal = PlayedDeal.of(next(match for match in ends if not match.deal.result.winners))
    again = reduce(Match.play, deal.moves[5:], deal.on_its_own(5))
    assert (again.rules.turn, again.rules.three, again.score) == ("always", "alone", (0, 0, 0))
    assert again.winners


async def test_a_seat_that_never_had_a_choice_needs_no_job(store, start):
    _, reviewing = start(Gate(0))
    job = ReviewWanted("1", "MATCH", PlayedDeal.of(played(moves=1).game.match), 1)
    assert (await ask(reviewing, job))["review"]["decisions"] == []
    assert "review" not in await everything_stored(store)


async def test_a_review_is_made_once_for_everyone(store, start):
    gate = Gate(0)
    _, reviewing = start(gate)
    for player in "1212":
        assert (await ask(reviewing, wanted(player=player)))["done"] == 0
    for _ in range(TOTAL * 4):
        gate.turns.release()
    await jobs_done(store)
    assert (await ask(start(gate)[1], wanted(player="3")))["done"] == gate.given == TOTAL


@pytest.mark.timings(review_renew_seconds=0.05, job_lease=200)
async def test_a_slow_review_outlasts_its_lease(store, start, notices):
    gate = Gate(2)
    worker, reviewing = start(gate)
    renewals, add = [], worker.jobs.add
    worker.jobs.add = lambda *job: renewals.append(job) or add(*job)
    await ask(reviewing, wanted())
    await eventually(lambda: len(renewals) > 10)  # They span more than the lease.
    assert not any(notice["review"] for notice in notices())
    for _ in range(TOTAL):
        gate.turns.release()
    await eventually(lambda: any(notice["review"] for notice in notices()))
    assert gate.given == TOTAL


@pytest.mark.timings(review_renew_seconds=0.1, job_lease=300)
async def test_another_worker_finishes_what_a_dead_one_began(start, notices):
    worker, reviewing = start(Gate(3))
    await ask(reviewing, wanted())
    await eventually(lambda: any(notice["done"] == 3 for notice in notices()))
    await worker.close()
    heir = Gate()
    start(heir)
    await eventually(lambda: notices()[-1]["review"])
    assert heir.given == TOTAL - 3


async def test_the_limit_holds_across_workers_and_spares_what_is_already_made(
    store, start, monkeypatch
):
    monkeypatch.setattr(reviewer, "LIMIT", reviewer.LIMIT._replace(burst=2))
    reviewers = [start(Gate())[1] for _ in range(2)]
    for seed, reviewing in enumerate(reviewers):
        await ask(reviewing, wanted(seed))
    for reviewing in reviewers:
        with pytest.raises(RefusedError, match="too many reviews"):
            await ask(reviewing, wanted(2))
    await jobs_done(store)
    assert (await ask(reviewers[0], wanted(1)))["review"]
    await ask(reviewers[0], wanted(3, player="2"))
    allowance = fingerprint_key("limit/1", "reviews", "1")
    await store.redis.pexpire(allowance, await store.redis.pttl(allowance) - 20_000)
    await ask(reviewers[0], wanted(2))
    await reviewers[0].forget("1")
    assert ":player:1:" not in await everything_stored(store)
    with pytest.raises(RefusedError, match="too many reviews"):
        await ask(reviewers[0], wanted(4))


async def test_a_days_limit_bounds_what_one_player_keeps_in_redis(store, start, monkeypatch):
    monkeypatch.setattr(reviewer, "DAILY_LIMIT", reviewer.DAILY_LIMIT._replace(burst=1))
    _, reviewing = start(Gate(0))
    await ask(reviewing, wanted(2))
    await reviewing.forget("1")
    with pytest.raises(RefusedError, match="too many reviews"):
        await ask(reviewing, wanted(3))
    [kept] = await store.redis.keys("*:review/1:*")
    assert 0 < await store.redis.pttl(kept) <= clock.DAY


async def in_hand(reviewing, *jobs):
    """Ask for each, and wait until the worker has taken it on."""
    for job in jobs:
        await ask(reviewing, job)
        await eventually(lambda job=job: job in reviewing._running)


async def test_a_full_backlog_still_takes_the_first_review_of_a_few_more_players(
    start, monkeypatch
):
    monkeypatch.setattr(reviewer, "_BACKLOG", 2)
    _, reviewing = start(Gate(0))
    await in_hand(reviewing, wanted(2), wanted(3), wanted(4, player="2"))
    for player in "123":
        with pytest.raises(RefusedError, match="too much to do"):
            await ask(reviewing, wanted(5, player))
    assert (await ask(reviewing, wanted(2)))["done"] == 0


@pytest.mark.parametrize("seed", [4, 3], ids=["another review", "one that waits in the queue"])
async def test_reviews_take_turns_by_player(start, seed):
    gate, theirs = Gate(0), wanted(seed, player="2")
    _, reviewing = start(gate)
    await in_hand(reviewing, wanted(2), wanted(5), wanted(3), theirs)
    for asked in range(2, 6):
        await eventually(lambda asked=asked: len(gate.asked) >= asked)
        gate.turns.release()
    first, second = (list(Review(job.deal, 0).decisions.values()) for job in (wanted(2), theirs))
    assert [view for view in gate.asked[:4] if view in first] == first[:2]
    assert [view for view in gate.asked[:4] if view in second] == second[:2]


@pytest.mark.parametrize("_store_url", [None])
async def test_hints_go_before_verdicts_and_take_turns_by_player(worker):
    coach, view, asked = CoachClient(worker), seat_view(TABLE.game.match, 0), []

    def never_answer(question, *, urgent):
        asked.append((question().played, urgent))
        return asyncio.Future()

    coach.child.ask = never_answer
    for work in (coach.verdict(view, "pass"), *(coach.hint(player, view) for player in "1112")):
        worker.tasks.spawn(work)
    await asyncio.sleep(0)
    assert asked == [("pass", False), (None, True), (None, True)]


@pytest.mark.timings(review_retry=1)
async def test_a_review_whose_process_keeps_failing_is_given_up(store, start, notices, worker):
    await ask(start(CoachClient(worker, "no_such_module"))[1], wanted())
    assert [notice["reason"] for notice in await eventually(notices)] == ["unavailable"]
    await jobs_done(store)
    assert "review/1" not in await everything_stored(store)


@pytest.mark.parametrize("_store_url", [None])
@pytest.mark.timings(hint_seconds=60)  # The machine may be busy.
async def test_the_process_gives_way_and_is_replaced_when_it_dies(make_worker):
    others = set(children(os.getpid()))
    coach = CoachClient(make_worker())
    *_, view = Review(DEAL, 0).decisions.values()
    hint = await coach.hint("1", view)
    [child] = set(children(os.getpid())) - others
    assert os.sched_getscheduler(child) == os.SCHED_BATCH
    coach.child.process.kill()
    await coach.child.process.wait()
    assert await coach.hint("1", view) == hint


def test_the_app_knows_every_kind_of_reason(pytestconfig):
    types = (pytestconfig.rootpath / "webapp/src/net/protocol.gen.ts").read_text()
    listed = types.partition("type ReasonKind =")[2].partition(";")[0].split('"')[1::2]
    assert sorted(listed) == sorted(get_args(ReasonKind))
