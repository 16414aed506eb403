"""Reviews as jobs. Each verdict is stored as it comes, so any worker can finish a dead one's."""

import asyncio
from collections.abc import Callable

from sedma.coach.client import CoachClient
from sedma.coach.played_deal import PlayedDeal
from sedma.coach.review import Review
from sedma.coach.verdicts import Verdicts
from sedma.protocol.coach import ReviewAnswer
from sedma.protocol.refusal import Refusal, RefusedError
from sedma.runtime import clock, metrics
from sedma.store.jobs import Job
from sedma.store.limiter import Allowance
from sedma.store.notices import notify
from sedma.store.worker import Worker

LIMIT = Allowance("reviews", burst=30, refill=1, every=20 * clock.SECOND, formerly="reviews")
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
        self._running: dict[str, tuple[asyncio.Task[object], set[ReviewWanted]]] = {}
        self._one_at_a_time = asyncio.Lock()  # so that a hint waits for one verdict at most
        metrics.REVIEWS_RUNNING.set_function(lambda: len(self._running))
        worker.jobs.on(ReviewWanted, review=self._run_job)

    async def request(self, job: ReviewWanted, tell: Callable[[ReviewAnswer], None]) -> None:
        """Tell how the review stands. Its progress follows as notices to the player."""
        review = Review(job.deal, job.seat)
        verdicts = await self._verdicts.read(review) if review.decisions else {}
        if verdicts is None:
            if len(self._running) >= _BACKLOG:
                raise RefusedError("unavailable", "the coach has too much to do")
            if await LIMIT.excess(self._worker.store, job.player_id):
                raise RefusedError("rate_limited", "too many reviews; wait a little")
            await self._verdicts.open(review)
            verdicts = {}
        # Told first, so that it cannot arrive after the job's last word.
        tell(review.answer(job.match_id, verdicts))
        if not review.is_complete(verdicts):
            await self._worker.jobs.add(review.name, job)

    async def forget(self, player_id: str) -> None:
        await LIMIT.forget(self._worker.store, player_id)

    async def _run_job(self, job: ReviewWanted) -> None:
        """The work may outlast the job's lease, so the job only watches it and renews itself."""
        review, timings = Review(job.deal, job.seat), self._worker.timings
        if review.name not in self._running:
            self._start(review)
        task, requests = self._running[review.name]
        requests.add(job)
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

    def _start(self, review: Review) -> None:
        requests: set[ReviewWanted] = set()
        task = self._worker.tasks.spawn(self._judge_all(review, requests))
        task.add_done_callback(lambda _: self._running.pop(review.name))
        self._running[review.name] = task, requests

    async def _judge_all(self, review: Review, requests: set[ReviewWanted]) -> None:
        async with self._one_at_a_time:
            for move, view in review.decisions.items():
                # Read each time, since another worker may have taken the job meanwhile.
                if (verdicts := await self._verdicts.read(review)) is None:
                    return
                if move in verdicts:
                    continue
                if verdicts:
                    for request in tuple(requests):
                        progress = review.answer(request.match_id, verdicts)
                        await notify(self._worker.store, request.player_id, progress)
                try:
                    verdict = await self._client.verdict(view, review.deal.moves[move])
                except RefusedError:
                    await self._verdicts.count_failure(review)
                    return
                await self._verdicts.add(review, move, verdict)
                metrics.VERDICTS.inc()
