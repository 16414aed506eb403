"""Reviews as jobs. Each verdict is stored as it comes, so any worker can finish a dead one's.

A player's reviews run one after another, and each asks for one verdict at a time. So the process's
queue holds one question for each player, and players take turns.
"""

import asyncio
from collections.abc import Callable

from sedma.coach.client import CoachClient
from sedma.coach.played_deal import PlayedDeal
from sedma.coach.review import Review
from sedma.coach.verdicts import Verdicts
from sedma.protocol.coach import ReviewAnswer
from sedma.protocol.refusal import Refusal, RefusedError
from sedma.runtime import clock, metrics
from sedma.runtime.locks import Locks
from sedma.store.jobs import Job
from sedma.store.limiter import Allowance
from sedma.store.notices import notify
from sedma.store.worker import Worker
from sedma_engine.review import Verdict

LIMIT = Allowance("reviews", burst=30, refill=1, every=20 * clock.SECOND, formerly="reviews")
# It bounds what one player's reviews keep in Redis.
DAILY_LIMIT = Allowance("reviews-daily", burst=300, refill=1, every=clock.DAY // 300)
_BACKLOG = 100


class ReviewWanted(Job, frozen=True, tag="review-wanted/1"):
    player_id: str
    match_id: str  # as the player named it
    deal: PlayedDeal
    seat: int


class Reviewer:
    def __init__(self, worker: Worker, client: CoachClient) -> None:
        self._worker = worker
        self._client = client
        self._verdicts = Verdicts(worker.store)
        self._running: dict[ReviewWanted, asyncio.Task[object]] = {}
        self._players = Locks()
        self._reviews = Locks()
        metrics.REVIEWS_RUNNING.set_function(lambda: len(self._running))
        worker.jobs.on(ReviewWanted, review=self._run_job)

    async def request(self, job: ReviewWanted, tell: Callable[[ReviewAnswer], None]) -> None:
        """Tell how the review stands. Its progress follows as notices to the player."""
        review = Review(job.deal, job.seat)
        verdicts = await self._verdicts.read(review) if review.decisions else {}
        if verdicts is None:
            if not self._has_room_for(job.player_id):
                raise RefusedError("unavailable", "the coach has too much to do")
            for limit in (LIMIT, DAILY_LIMIT):
                if await limit.excess(self._worker.store, job.player_id):
                    raise RefusedError("rate_limited", "too many reviews; wait a little")
            await self._verdicts.open(review)
            verdicts = {}
        # Told first, so that it cannot arrive after the job's last word.
        tell(review.answer(job.match_id, verdicts))
        if not review.is_complete(verdicts):
            await self._worker.jobs.add(review.name, job)

    async def forget(self, player_id: str) -> None:
        await LIMIT.forget(self._worker.store, player_id)

    def _has_room_for(self, player_id: str) -> bool:
        """A few players with many reviews each cannot keep out someone's first."""
        players = {job.player_id for job in self._running}
        return len(self._running if player_id in players else players) < _BACKLOG

    async def _run_job(self, job: ReviewWanted) -> None:
        """The work may outlast the job's lease, so the job only watches it and renews itself."""
        review, timings = Review(job.deal, job.seat), self._worker.timings
        task = self._running.get(job) or self._start(job, review)
        await asyncio.wait([task], timeout=timings.review_renew_seconds)
        if not task.done():
            await self._worker.jobs.add(review.name, job)
        elif (verdicts := await self._verdicts.read(review)) is None:
            which = job.match_id, job.deal.number, job.seat
            failure = Refusal("unavailable", "the review failed", review=which)
            await notify(self._worker.store, job.player_id, failure)
        elif review.is_complete(verdicts):
            await notify(self._worker.store, job.player_id, review.answer(job.match_id, verdicts))
        else:
            await self._worker.jobs.add(review.name, job, due=clock.now() + timings.review_retry)

    def _start(self, job: ReviewWanted, review: Review) -> asyncio.Task[object]:
        task = self._running[job] = self._worker.tasks.spawn(self._judge_all(job, review))
        task.add_done_callback(lambda _: self._running.pop(job))
        return task

    async def _judge_all(self, job: ReviewWanted, review: Review) -> None:
        """Of several who want one review, the first whose turn comes has it made for all."""
        async with self._players.of(job.player_id), self._reviews.of(review.name):
            for move, view in review.decisions.items():
                # Read each time, since another worker may have taken the job meanwhile.
                if (verdicts := await self._verdicts.read(review)) is None:
                    return
                if move in verdicts:
                    continue
                if verdicts:
                    await self._tell_progress(review, verdicts)
                try:
                    verdict = await self._client.verdict(view, review.deal.moves[move])
                except RefusedError:
                    await self._verdicts.count_failure(review)
                    return
                await self._verdicts.add(review, move, verdict)
                metrics.VERDICTS.inc()

    async def _tell_progress(self, review: Review, verdicts: dict[int, Verdict]) -> None:
        for job in tuple(self._running):
            if (job.seat, job.deal) == (review.seat, review.deal):
                progress = review.answer(job.match_id, verdicts)
                await notify(self._worker.store, job.player_id, progress)
