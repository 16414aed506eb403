"""Replays, reviews and hints."""

from sedma.coach.archive import Archive
from sedma.coach.client import CoachClient
from sedma.coach.links import SharedLinks
from sedma.coach.replay import Replay
from sedma.coach.reviewer import Reviewer
from sedma.protocol.refusal import RefusedError
from sedma.store.worker import Worker
from sedma.tables.codes import normalise_code
from sedma.tables.jobs import TableEnded
from sedma.tables.service import Tables
from sedma.tables.table import Table
from sedma_engine import SeatView, seat_view


class Coach:
    def __init__(self, worker: Worker, tables: Tables) -> None:
        self._tables = tables
        self._archive = Archive(worker.store, tables)
        self.client = CoachClient(worker)
        self.links = SharedLinks(worker.store)
        self.reviewer = Reviewer(worker, self.client)
        worker.jobs.on(TableEnded, archive=lambda job: self._archive.keep(job.code))

    async def replay(self, player_id: str, match_id: str) -> Replay:
        """One refusal for all that cannot be had, so that guessing tells nothing."""
        if code := normalise_code(match_id):
            replay = await self._archive.find(player_id, code)
        elif replay := await self.links.follow(match_id):
            replay = await self._archive.find(player_id, replay.table.code, shared=replay)
        if replay is None:
            raise RefusedError("no_such_table", "you have no such finished match")
        return replay

    async def view_for_hint(self, player_id: str, table_code: str, version: int) -> SeatView:
        code = normalise_code(table_code)
        table = await self._tables.find(code) if code else None
        if table is None or (seat := table.seat_of(player_id)) is None:
            raise RefusedError("no_such_table", "you have no seat at such a table")
        if not (table.policy.hints and _against_computers(table, seat)):
            raise RefusedError("not_allowed", "there are no hints at this table")
        if table.version != version:
            raise RefusedError("stale_version", "the table has moved on")
        if table.game is None or table.to_move != seat:
            raise RefusedError("not_allowed", "it is not your turn")
        return seat_view(table.game.match, seat)

    async def forget(self, player_id: str) -> None:
        for part in (self._archive, self.links, self.reviewer):
            await part.forget(player_id)


def _against_computers(table: Table, own: int) -> bool:
    others = (seat for number, seat in enumerate(table.seats) if number != own)
    return all(seat and seat.computer and not seat.is_or_was_a_persons for seat in others)
