"""Replays, reviews, hints and practice."""

from contextlib import suppress

from sedma.coach.archive import Archive
from sedma.coach.client import CoachClient, Hint
from sedma.coach.links import SharedLinks
from sedma.coach.replay import Replay
from sedma.coach.reviewer import Reviewer
from sedma.protocol.refusal import RefusedError
from sedma.store.worker import Worker
from sedma.tables.codes import new_code, normalise_code
from sedma.tables.jobs import TableEnded
from sedma.tables.live.storage import Storage
from sedma.tables.rules.commands import Resign
from sedma.tables.rules.seating import Staging
from sedma.tables.service import Tables
from sedma.tables.table import Player, Table
from sedma_engine import Match, SeatView, seat_view


class Coach:
    def __init__(self, worker: Worker, tables: Tables) -> None:
        self._tables = tables
        self._storage = Storage(worker.store)
        self._archive = Archive(worker.store)
        self._client = CoachClient(worker)
        self.links = SharedLinks(worker.store)
        self.reviewer = Reviewer(worker, self._client)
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

    async def try_again(self, player: Player, replay: Replay, match: Match, seat: int) -> Table:
        """One practice at a time, or abandoned ones would use up the player's open tables."""
        for table in await self._tables.open_tables(player.id):
            if table.kind == "practice":
                with suppress(RefusedError):  # It may just have ended.
                    await self._tables.apply(table.code, Resign(player.id))
        staging = Staging("practice", match, seat, replay.table.sealed_until)
        return await self._tables.stage(new_code(), player, staging)

    async def view_for_hint(self, player_id: str, table_code: str, version: int) -> SeatView:
        code = normalise_code(table_code)
        table = await self._storage.read(code) if code else None
        if table is None or (seat := table.seat_of(player_id)) is None:
            raise RefusedError("no_such_table", "you have no seat at such a table")
        if table.kind == "daily" or not _against_computers(table, seat):
            raise RefusedError("not_allowed", "there are no hints at this table")
        if table.version != version:
            raise RefusedError("stale_version", "the table has moved on")
        if table.game is None or table.to_move != seat:
            raise RefusedError("not_allowed", "it is not your turn")
        return seat_view(table.game.match, seat)

    async def hint(self, view: SeatView) -> Hint:
        return await self._client.hint(view)

    async def forget(self, player_id: str) -> None:
        for part in (self._archive, self.links, self.reviewer):
            await part.forget(player_id)


def _against_computers(table: Table, own: int) -> bool:
    others = (seat for number, seat in enumerate(table.seats) if number != own)
    return all(seat and seat.computer and not seat.is_or_was_a_persons for seat in others)
