"""The way in to the daily deal, for the socket and the bot.

A player's tables are the truth about their day. Streak and standings are derived from them, when a
table ends and again whenever the player looks, so neither waits for a job.
"""

from collections.abc import Sequence
from datetime import timedelta

from msgspec.structs import replace

from sedma.daily import days
from sedma.daily.deals import DEALS, SEAT, Deals, Draw
from sedma.daily.par import Pars
from sedma.daily.scores import attempt_at, total
from sedma.daily.standings import Standings
from sedma.daily.streaks import Streaks
from sedma.groups.service import Group, Groups
from sedma.players.aliases import Aliases
from sedma.protocol.daily import Attempt, Board, Progress
from sedma.protocol.refusal import RefusedError
from sedma.runtime import clock
from sedma.store.worker import Worker
from sedma.tables.jobs import TableEnded
from sedma.tables.service import Tables
from sedma.tables.table import Player

# The start parameter of a link to the daily deal. A group's button adds "-" and its token.
START = "daily"


class Daily:
    def __init__(self, worker: Worker, tables: Tables, aliases: Aliases, groups: Groups) -> None:
        self._tables = tables
        self._aliases = aliases
        self._deals = Deals(worker.store)
        self._pars = Pars(worker, tables)
        self._streaks = Streaks(worker.store)
        self._standings = Standings(worker.store, aliases)
        self._groups = groups
        worker.jobs.on(TableEnded, daily=self._count)

    async def progress(self, player_id: str) -> Progress:
        day = days.today()
        attempts = [Attempt()] * DEALS
        if draw := await self._deals.drawn(day):
            attempts = [
                replace(each, par=await self._pars.of(draw, number)) if each.score else each
                for number, each in enumerate(await self._settle(draw, player_id))
            ]
        alias = await self._aliases.of(player_id)
        return Progress(
            day=day,
            deals=attempts,
            score=total(each.score for each in attempts),
            par=total(each.par for each in attempts),
            streak=await self._streaks.length(alias, day) if alias else 0,
            ends_in=max(days.end_of(day) - clock.now(), 0),
        )

    async def play(self, player: Player) -> str:
        """The table of today's deal that is under way, or else of the next one."""
        draw = await self._deals.draw(days.today())
        for number, code in enumerate(await self._deals.reserve(draw, player.id)):
            if attempt_at(await self._tables.find(code), player.id).state in ("new", "playing"):
                await self._tables.open(draw.opening(player, number), code)
                await self._pars.of(draw, number)  # so that it is ready when the deal ends
                return code
        raise RefusedError("not_allowed", "you have played all of today's deals")

    async def boards(self, player_id: str, groups: Sequence[Group] = ()) -> list[Board]:
        """Everyone's, then each group's."""
        members = [await self._groups.members(group) for group in groups]
        return await self._standings.boards(
            days.today(), await self._aliases.of(player_id), members
        )

    async def among(self, group: Group, player_id: str | None = None) -> Board:
        asker = await self._aliases.of(player_id) if player_id else None
        return await self._standings.among(days.today(), await self._groups.members(group), asker)

    async def forget(self, player_id: str) -> None:
        if alias := await self._aliases.of(player_id):
            today = days.today()
            for day in (today, today - timedelta(days=1)):
                await self._standings.remove(day, alias)
            await self._streaks.forget(alias)

    async def _count(self, job: TableEnded) -> None:
        table = await self._tables.find(job.code)
        if table is None or not (table.policy.daily_score and table.people):
            return
        if draw := await self._deals.drawn(days.day_of(table.secret_until - 1)):
            await self._settle(draw, table.people[0].id)

    async def _settle(self, draw: Draw, player_id: str) -> list[Attempt]:
        codes = await self._deals.codes(draw, player_id)
        tables = [await self._tables.find_readable(code) for code in codes] or [None] * DEALS
        attempts = [attempt_at(table, player_id) for table in tables]
        ended = [
            table for table, each in zip(tables, attempts, strict=True) if each.score and table
        ]
        if ended and (alias := (await self._aliases.by_seat(ended[-1]))[SEAT]):
            if any(each.state == "played" for each in attempts):
                await self._streaks.count(alias, draw.day)
            if score := total(each.score for each in attempts):
                await self._standings.place(draw.day, player_id, alias, score)
        return attempts
