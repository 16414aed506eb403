"""The way in to the daily deal, for the socket and the bot.

A player's tables are the truth about their day. Streak and standings are derived from them, when a
table ends and again whenever the player looks, so neither waits for a job.
"""

from collections.abc import Sequence
from datetime import date

from msgspec.structs import replace

from sedma.daily import days
from sedma.daily.deals import DEALS, SEAT, Deals, Draw
from sedma.daily.par import Pars
from sedma.daily.scores import attempt_at, total
from sedma.daily.standings import Standings
from sedma.daily.streaks import Streaks
from sedma.groups.service import Group, Groups
from sedma.players.aliases import Aliases
from sedma.protocol.daily import Attempt, Board, Progress, Row, Yesterday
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
        self._standings = Standings(worker.store, aliases, groups)
        worker.jobs.on(TableEnded, daily=self._count)

    async def progress(self, player_id: str) -> Progress:
        day = days.today()
        draw = await self._deals.drawn(day)
        attempts = await self._attempts(draw, player_id) if draw else [Attempt()] * DEALS
        yesterday = await self._yesterday(days.before(day), player_id)  # It may add to the streak.
        alias = await self._aliases.of(player_id)
        return Progress(
            day=day,
            deals=attempts,
            score=total(each.score for each in attempts),
            par=total(each.par for each in attempts),
            streak=await self._streaks.length(alias, day) if alias else 0,
            ends_in=max(days.end_of(day) - clock.now(), 0),
            yesterday=yesterday,
        )

    async def play(self, player: Player, day: date | None = None) -> str:
        """The table of the day's deal that is under way, or else of the next one."""
        draw = await self._open_to(player.id, day)
        for number, code in enumerate(await self._deals.reserve(draw, player.id)):
            if attempt_at(await self._tables.find(code), player.id).state in ("new", "playing"):
                await self._tables.open(draw.opening(player, number), code)
                await self._pars.of(draw, number)  # so that it is ready when the deal ends
                return code
        whose = "today's" if draw.day == days.today() else "yesterday's"
        raise RefusedError("not_allowed", f"you have played all of {whose} deals")

    async def boards(
        self, player_id: str, groups: Sequence[Group] = (), day: date | None = None
    ) -> list[Board]:
        """Everyone's, then each group's."""
        day = day or days.today()
        if not await self._has_standings(day):
            raise RefusedError("not_allowed", "that day has no standings")
        return await self._standings.boards(day, await self._aliases.of(player_id), groups)

    async def among(self, group: Group, player_id: str | None = None) -> Board:
        asker = await self._aliases.of(player_id) if player_id else None
        return await self._standings.among(days.today(), group, asker)

    async def winners(self, group: Group | None = None) -> list[Row]:
        """Yesterday's, of everyone or in the group. There are none until the day has closed."""
        day = days.before(days.today())
        if days.closes_in(day) or not await self._has_standings(day):
            return []
        if group:
            board = await self._standings.among(day, group, None)
        else:
            [board] = await self._standings.boards(day, None, [])
        return [row for row in board.rows if row.rank == 1]

    async def forget(self, player_id: str) -> None:
        if alias := await self._aliases.of(player_id):
            today = days.today()
            for day in (today, days.before(today)):
                await self._standings.remove(day, alias)
            await self._streaks.forget(alias)

    async def _open_to(self, player_id: str, day: date | None) -> Draw:
        today = days.today()
        if day is None or day == today:
            return await self._deals.draw(today)
        in_time = day == days.before(today) and days.closes_in(day)
        draw = await self._deals.drawn(day) if in_time else None
        if draw is None or not await self._deals.codes(draw, player_id):
            raise RefusedError("not_allowed", "that day's deals are closed")
        return draw

    async def _has_standings(self, day: date) -> bool:
        """No key of a day expires before its draw, so with a draw the standings are whole."""
        today = days.today()
        return day == today or (day == days.before(today) and bool(await self._deals.drawn(day)))

    async def _yesterday(self, day: date, player_id: str) -> Yesterday | None:
        if (draw := await self._deals.drawn(day)) is None:
            return None
        attempts, closes_in = await self._attempts(draw, player_id), days.closes_in(day)
        if not closes_in:
            attempts = [replace(a, state="late") if a.state == "playing" else a for a in attempts]
        score, par = total(each.score for each in attempts), total(each.par for each in attempts)
        return Yesterday(day, attempts, score, par, closes_in)

    async def _attempts(self, draw: Draw, player_id: str) -> list[Attempt]:
        return [
            replace(each, par=await self._pars.of(draw, number)) if each.score else each
            for number, each in enumerate(await self._settle(draw, player_id))
        ]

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
