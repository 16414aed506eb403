"""Who hears of an evening: those who signed up for a set time, and its group's standings."""

from sedma.calls.call import Call, Group
from sedma.calls.service import Calls
from sedma.evenings import views
from sedma.evenings.evening import START, Evening
from sedma.evenings.jobs import EveningEnded, ReminderChanged, reminded
from sedma.evenings.round_tables import MOST_MENTIONS
from sedma.evenings.service import Evenings
from sedma.groups.past_evenings import PastEvening, Placing
from sedma.groups.service import Groups
from sedma.players.aliases import Aliases
from sedma.store.worker import Worker
from sedma.tables.jobs import TableEnded
from sedma.tables.service import Tables

_PODIUM = 3


class EveningNews:
    """All is worked out from the evening's present state, so jobs may repeat."""

    def __init__(
        self,
        worker: Worker,
        evenings: Evenings,
        tables: Tables,
        calls: Calls,
        groups: Groups,
        aliases: Aliases,
    ) -> None:
        self._evenings = evenings
        self._tables = tables
        self._calls = calls
        self._groups = groups
        self._aliases = aliases
        worker.jobs.on(ReminderChanged, calls=self._remind)
        worker.jobs.on(TableEnded, evenings_group=self._count_table)
        worker.jobs.on(EveningEnded, group=self._note_evening)

    async def _remind(self, job: ReminderChanged) -> None:
        """Goes round until nothing has changed, so a slow job undoes no newer one's work."""
        done: list[Call | None] = []
        while True:
            evening = await self._evenings.find(job.code)
            call = _reminder(evening, job.player_id) if evening else None
            if done == [call]:
                return
            member = evening and evening.member(job.player_id)
            if call and member and member.player:
                await self._calls.make(member.player, call)
            else:
                await self._calls.withdraw(job.player_id, _subject(job.code))
            done = [call]

    async def _count_table(self, job: TableEnded) -> None:
        table = await self._tables.find(job.code)
        evening = table and table.evening and await self._evenings.find(table.evening.evening)
        if table and evening and evening.venue:
            await self._groups.count_in(str(evening.venue.chat_id), table)

    async def _note_evening(self, job: EveningEnded) -> None:
        evening = await self._evenings.find(job.code)
        if (
            evening
            and evening.venue
            and evening.finished_at
            and (rows := views.contenders(evening))
        ):
            podium = [
                Placing(row.rank, await self._alias(evening, row.number), row.score)
                for row in rows
                if row.rank <= _PODIUM
            ]
            past = PastEvening(
                evening.code,
                evening.finished_at,
                len(evening.members),
                evening.round,
                tuple(podium),
            )
            await self._groups.record_evening(str(evening.venue.chat_id), past)

    async def _alias(self, evening: Evening, number: int) -> str | None:
        """By a table at which they sat, so that it cannot bring back a forgotten player."""
        player = evening.numbered(number).player
        codes = [t.code for tables in evening.rounds for t in tables if number in t.members]
        return await self._aliases.enrol_from(codes[-1], player) if player else None


def _subject(code: str) -> str:
    return f"evening:{code}"


def _reminder(evening: Evening, player_id: str) -> Call | None:
    if (starts_at := reminded(evening).get(player_id)) is None:
        return None
    mentioned = evening.member(player_id) in evening.ready[:MOST_MENTIONS]
    venue = evening.venue if mentioned else None
    return Call(
        kind="evening",
        subject=_subject(evening.code),
        opens=START + evening.code,
        lapses_at=starts_at,
        group=Group(venue.chat_id, venue.topic) if venue else None,
        occasion=str(starts_at),
    )
