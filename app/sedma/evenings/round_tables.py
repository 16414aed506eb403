"""A round's tables, made to agree with their evening. All of it is harmless when repeated."""

import asyncio
import dataclasses

from sedma.calls.call import Group
from sedma.calls.service import Calls
from sedma.evenings.evening import Evening, Outcome, RoundTable
from sedma.evenings.rules.commands import Count
from sedma.protocol.views import EveningRound
from sedma.tables.rules.absence import STAND_IN, was_mostly_absent
from sedma.tables.rules.commands import Forget, Leave
from sedma.tables.rules.opening import Opening
from sedma.tables.service import Tables
from sedma.tables.table import Setup, Table

# In a round. A group takes 20 messages a minute, and the evening's own must not wait for them.
MOST_MENTIONS = 14


class RoundTables:
    def __init__(self, tables: Tables, calls: Calls) -> None:
        self._tables = tables
        self._calls = calls

    async def open(self, evening: Evening) -> list[Table]:
        """Those that have not been counted, opened if they do not exist."""
        if evening.opening:
            await self._allow_mentions(evening)
        playing = (table for table in evening.tables if table.outcome is None)
        return await asyncio.gather(*(self._open(evening, table) for table in playing))

    async def release_seats(self, evening: Evening, table: Table, leaver: int | None) -> None:
        """The computer takes over from those who have left, or were forgotten as it opened.

        Someone who left before `leaver` and is at the table has taken their seat back.
        """
        seating = next((each for each in evening.tables if each.code == table.code), None)
        for number, seat in zip(seating.members, table.seats, strict=True) if seating else ():
            member = evening.numbered(number)
            if seat is None or seat.player is None:
                continue
            if member.player is None:
                await self._tables.apply(table.code, Forget(seat.player.id))
            elif member.state == "left" and not seat.computer and (seat.away or number == leaver):
                await self._tables.apply(table.code, Leave(seat.player.id))

    async def _allow_mentions(self, evening: Evening) -> None:
        """At the tables with the most people to whom the bot is known to be unable to write."""
        venue, calls = evening.venue, self._calls
        if venue is None or any([await calls.group_of(each.code) for each in evening.tables]):
            return
        closed = {
            member.number
            for member in evening.ready
            if member.player and not await calls.has_private_chat(member.player.id)
        }
        room = MOST_MENTIONS
        for table in sorted(evening.tables, key=lambda each: -len(closed & set(each.members))):
            if len(table.members) <= room:
                room -= len(table.members)
                await calls.note_group(table.code, Group(venue.chat_id, venue.topic))

    async def _open(self, evening: Evening, seating: RoundTable) -> Table:
        if table := await self._tables.find(seating.code):
            return table
        plan = evening.plan
        rules = dataclasses.replace(plan.rules, deals=plan.deals)
        opening = Opening(
            "evening",
            Setup(len(seating.members), rules, plan.clock),
            [evening.numbered(number).player or STAND_IN for number in seating.members],
            evening=EveningRound(evening.code, evening.round, plan.rounds),
            numbers=_shown_numbers(evening, seating),
        )
        return await self._tables.open(opening, seating.code)


def _shown_numbers(evening: Evening, seating: RoundTable) -> tuple[int, ...]:
    """The members' own, as in the standings. Most tables show no number, and so store none."""
    names = [evening.names.get(number, "") for number in seating.members]
    return seating.members if any(not name or name.endswith(")") for name in names) else ()


def count_of(table: Table) -> Count:
    """For a table that has ended."""
    gone = tuple(n for n, seat in enumerate(table.seats) if seat is None or seat.computer)
    absent = tuple(n in gone or was_mostly_absent(table, n) for n in range(len(table.seats)))
    return Count(table.code, Outcome(table.score, absent), gone)
