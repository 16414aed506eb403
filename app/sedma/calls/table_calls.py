"""The calls that tables need, worked out from a table's present state, so jobs may repeat."""

from sedma.calls.call import Call, CallRouted, GroupFound, Reach
from sedma.calls.service import Calls
from sedma.protocol.refusal import RefusedError
from sedma.runtime import clock
from sedma.store.worker import Worker
from sedma.tables.jobs import NeedChanged, TableChanged, TurnWaiting
from sedma.tables.needs import Need, needs_of
from sedma.tables.rules.timing import IDLE_LIFETIME
from sedma.tables.service import Tables
from sedma.tables.table import Table

_SUBJECT = "table:"


class TableCalls:
    def __init__(self, worker: Worker, tables: Tables, calls: Calls) -> None:
        self._jobs = jobs = worker.jobs
        self._timings = worker.timings
        self._tables = tables
        self._calls = calls
        jobs.on(NeedChanged, calls=lambda job: self._follow(job.code, job.player_id))
        jobs.on(TurnWaiting, calls=lambda job: self._follow(job.code, job.player_id))
        jobs.on(TableChanged, calls=lambda job: self._follow_all(job.code))
        jobs.on(GroupFound, tables=lambda job: self._follow_all(job.code))
        jobs.on(CallRouted, tables=self._routed)
        calls.on_decline("challenge", self._decline)
        calls.on_decline("rematch", self._decline)

    async def _routed(self, job: CallRouted) -> None:
        if job.subject.startswith(_SUBJECT):
            await self._follow(job.subject.removeprefix(_SUBJECT), job.player_id)

    async def _follow_all(self, code: str) -> None:
        """What the open calls say may have changed: a name, the size, or the group."""
        table = await self._tables.find(code)
        for player_id in needs_of(table) if table else ():
            await self._follow(code, player_id)

    async def _follow(self, code: str, player_id: str) -> None:
        """Goes round until nothing has changed, so a slow job undoes no newer one's work."""
        done: object = None
        while True:
            table = await self._tables.find(code)
            need = needs_of(table).get(player_id) if table else None
            if table and need and (due := self._call_due(table, need)) > clock.now():
                await self._jobs.add(code, NeedChanged(code, player_id), due)
                return
            if not (need or await self._calls.find(player_id, _SUBJECT + code)):
                return
            call = await self._call_for(table, need) if table and need and not need.muted else None
            reach = await self._calls.reach(player_id, _SUBJECT + code)
            if done == (need, call, reach):
                break
            if need and call:
                await self._calls.make(need.player, call)
            else:
                await self._calls.withdraw(player_id, _SUBJECT + code)
            reach = await self._calls.reach(player_id, _SUBJECT + code)
            if table and need:
                told = await self._seeming_reach(table, need) if need.muted else reach
                await self._report(code, player_id, told)
            done = need, call, reach

    def _call_due(self, table: Table, need: Need) -> int:
        """A matched player's app sits down by itself, so most of them never need a call."""
        if need.kind != "begun" or not table.policy.awaits_players:
            return 0
        began = table.own_seat(need.player.id)[1].expected_at_most - self._timings.longest_arrival
        return began + self._timings.time_to_sit_down

    async def _seeming_reach(self, table: Table, need: Need) -> Reach:
        """Someone who has blocked the asker must look as they would if they had not."""
        calls, player_id = self._calls, need.player.id
        if (kept := table.kept_for(player_id)) and kept.call:
            return kept.call
        if await calls.is_looking(player_id):
            return "called"
        if need.kind in (await calls.settings(player_id)).muted:
            return "unreachable"
        has_route = await calls.has_private_chat(player_id) or await calls.group_of(table.code)
        return "called" if has_route else "unreachable"

    async def _report(self, code: str, player_id: str, reach: Reach | None) -> None:
        try:
            await self._tables.called(player_id, code, reach)
        except RefusedError as refusal:
            if refusal.reason != "no_such_table":
                raise

    async def _call_for(self, table: Table, need: Need) -> Call:
        people = [need.asker] if need.asker else table.people
        return Call(
            kind=need.kind,
            subject=_SUBJECT + table.code,
            opens=table.code,
            lapses_at=need.lapses_at or table.changed_at + IDLE_LIFETIME,
            names=tuple(table.name_of(each) for each in people if each.id != need.player.id),
            players=table.setup.players,
            rated=need.rated,
            group=await self._calls.group_of(table.code),
            occasion=need.occasion,
            round=table.evening.round if table.evening else 0,
        )

    async def _decline(self, player_id: str, call: Call) -> None:
        await self._tables.decline(player_id, call.opens)
