"""The way in to the ladder.

A player has one ladder match at a time, and gets no other until it is counted. It is counted when
it ends, and again whenever the player looks or climbs, so neither waits for a job.
"""

from sedma.ladder.storage import Rungs
from sedma.protocol.ladder import LadderAnswer
from sedma.store.worker import Worker
from sedma.tables.codes import new_code
from sedma.tables.jobs import TableEnded
from sedma.tables.rules.opening import Opening
from sedma.tables.service import Tables
from sedma.tables.steps import TOP
from sedma.tables.table import Player, Setup, Table
from sedma_engine import Rules

_RULES = Rules(target=3)


class Ladder:
    def __init__(self, worker: Worker, tables: Tables) -> None:
        self._tables = tables
        self._rungs = Rungs(worker.store)
        worker.jobs.on(TableEnded, ladder=self._ended)

    async def standing(self, player_id: str) -> LadderAnswer:
        rung, code = await self._rungs.read(player_id)
        table = await self._tables.find_readable(code) if code else None
        if table and (after := table.rung_after):
            await self._count(table)
            rung, table = after, None
        return LadderAnswer(rung.step, rung.best, TOP, table.setup.players if table else None)

    async def climb(self, player: Player, players: int, *, watching: bool = False) -> Table:
        """The match under way, of whatever size, or else a new one on the player's step."""
        while True:
            rung, code = await self._rungs.claim(player.id, new_code())
            table = await self._tables.find(code)
            if table is None:
                opening = Opening.ladder(player, Setup(players, _RULES), rung)
                return await self._tables.open(opening, code, watching=watching)
            if not table.ending:
                return await self._tables.resume(player, code, watching=watching)
            # Not by the table's seat, which an interrupted `forget` may have emptied.
            await self._rungs.move(player.id, code, table.rung_after or rung)

    async def forget(self, player_id: str) -> None:
        await self._rungs.forget(player_id)

    async def _ended(self, job: TableEnded) -> None:
        if table := await self._tables.find(job.code):
            await self._count(table)

    async def _count(self, table: Table) -> None:
        if after := table.rung_after:
            for player in table.people:
                await self._rungs.move(player.id, table.code, after)
