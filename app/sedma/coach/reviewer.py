"""Reviews as jobs. Each verdict is stored as it comes, so any worker can finish a dead one's."""

import asyncio
from collections.abc import Callable
from typing import Any, NamedTuple

from sedma.coach.judge import Judge
from sedma.coach.played_deal import PlayedDeal
from sedma.coach.review import Review
from sedma.coach.verdicts import Verdicts
from sedma.protocol.refusal import RefusedError
from sedma.runtime import clock, metrics
from sedma.store.jobs import Job
from sedma.store.notices import notify
from sedma.store.worker import Worker

_BACKLOG = 100
_STINT = 5.0  # seconds, well within a job's lease
_RETRY_AFTER = 6 * clock.SECOND  # longer than the rest of a process that has failed


class ReviewWanted(Job, frozen=True, tag="review-wanted/1"):
    player_id: str
    match_id: str  # as the player named it
    deal: PlayedDeal
    seat: int


class _Work(NamedTuple):
    task: asyncio.Task[object]
    askers: set[ReviewWanted]


class Reviewer:
    def __init__(self, worker: Worker, judge: Judge) -> None:
        self._worker = worker
        self._judge = judge
        self._verdicts = Verdicts(worker.store)
        self._in_hand: dict[str, _Work] = {}
        self._one_at_a_time = asyncio.Lock()  # so that a hint waits for one verdict at most
        worker.jobs.on(ReviewWanted, review=self._attend)

    async def request(self, job: ReviewWanted, tell: Callable[[dict[str, Any]], None]) -> None:
        """Tell how the review stands. Its progress follows as notices to the player."""
        review = Review(job.deal, job.seat)
        verdicts = await self._verdicts.read(review) if review.decisions else {}
        if verdicts is None:
            if len(self._in_hand) >= _BACKLOG:
                raise RefusedError("unavailable", "the coach has too much to do")
            await self._verdicts.open(review, job.player_id)
            verdicts = {}
        # Told first, so that it cannot arrive after the job's last word.
        tell(review.answer(job.match_id, verdicts))
        if not review.is_complete(verdicts):
            await self._worker.jobs.add(review.name, job)

    async def forget(self, player_id: str) -> None:
        await self._verdicts.forget(player_id)

    async def _attend(self, job: ReviewWanted) -> None:
        """The work may outlast the job's lease, so the job only watches it and renews itself."""
        review = Review(job.deal, job.seat)
        work = self._in_hand.get(review.name) or self._begin(review)
        work.askers.add(job)
        await asyncio.wait([work.task], timeout=_STINT)
        if not work.task.done():
            await self._worker.jobs.add(review.name, job)
        elif (verdicts := await self._verdicts.read(review)) is None:
            failure = {"type": "error", "reason": "unavailable", "detail": "the review failed"}
            await notify(self._worker.store, job.player_id, failure)
        elif review.is_complete(verdicts):
            await notify(self._worker.store, job.player_id, review.answer(job.match_id, verdicts))
        else:
            await self._worker.jobs.add(review.name, job, due=clock.now() + _RETRY_AFTER)

    def _begin(self, review: Review) -> _Work:
        askers: set[ReviewWanted] = set()
        work = _Work(self._worker.tasks.spawn(self._work(review, askers)), askers)
        self._in_hand[review.name] = work
        metrics.REVIEWS_IN_HAND.inc()
        work.task.add_done_callback(lambda _: self._put_down(review))
        return work

    def _put_down(self, review: Review) -> None:
        del self._in_hand[review.name]
        metrics.REVIEWS_IN_HAND.dec()

    async def _work(self, review: Review, askers: set[ReviewWanted]) -> None:
        async with self._one_at_a_time:
            for move, view in review.decisions.items():
                # Read each time, since another worker may have taken the job meanwhile.
                if (verdicts := await self._verdicts.read(review)) is None:
                    return
                if move in verdicts:
                    continue
                if verdicts:
                    for asker in tuple(askers):
                        progress = review.answer(asker.match_id, verdicts)
                        await notify(self._worker.store, asker.player_id, progress)
                try:
                    verdict = await self._judge.verdict(view, review.deal.moves[move])
                except RefusedError:
                    await self._verdicts.count_failure(review)
                    return
                await self._verdicts.add(review, move, verdict)
                metrics.VERDICTS.inc()
