"""Par: what `hard` makes of a deal in the player's seat, against the player's own opponent."""

from contextlib import suppress

from sedma.daily.days import daily_key, lifetime
from sedma.daily.deals import Draw
from sedma.daily.scores import score_of
from sedma.protocol.daily import Score
from sedma.protocol.refusal import RefusedError
from sedma.store.lease import Lease
from sedma.store.worker import Worker
from sedma.tables.service import Tables
from sedma_engine import seat_view


class Pars:
    def __init__(self, worker: Worker, tables: Tables) -> None:
        self._worker = worker
        self._redis = worker.store.redis
        self._tables = tables

    async def of(self, draw: Draw, number: int) -> Score | None:
        """None while it is being played, which the first question begins."""
        name = daily_key(str(draw.day), draw.day, "par", number)
        if stored := await self._redis.get(name):
            return Score.unpack(int(stored))
        # Once it runs out, whoever still misses the par has it played again.
        lease = Lease(self._worker.store, f"{name}:lease", self._worker.timings.par_lease_seconds)
        if await lease.take():
            self._worker.tasks.spawn(self._play(draw, number, name))
        return None

    async def _play(self, draw: Draw, number: int, name: str) -> None:
        match = draw.match(number)
        with suppress(RefusedError):  # The child process has logged why it failed.
            while (seat := match.deal.to_move) is not None:
                view = seat_view(match, seat)
                move = view.legal[0]
                if len(view.legal) > 1:
                    move = await self._tables.hard_move(view, draw.effort)
                match = match.play(move)
            await self._redis.set(name, score_of(match).packed(), px=lifetime(draw.day))
