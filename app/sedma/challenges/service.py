"""The way in to challenges and blocks, for the socket and the bot.

A challenge is a seat kept at a table, for which `calls` rings. One to someone who has blocked the
asker is kept like any other, but muted, so that it only seems to go unanswered.
"""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from sedma.challenges.contacts import Contacts
from sedma.challenges.known import KnownPeople, expects
from sedma.challenges.limits import ChallengeLimits
from sedma.players.aliases import pair_key
from sedma.players.service import Players
from sedma.protocol.people import AtSeat
from sedma.protocol.refusal import RefusedError
from sedma.store.lease import Lease
from sedma.store.worker import Worker
from sedma.tables.codes import normalise_code
from sedma.tables.jobs import TableEnded
from sedma.tables.live.index import OPEN_TABLES
from sedma.tables.rules.opening import Guest
from sedma.tables.service import Tables
from sedma.tables.table import Player, Setup, Table


class Challenges:
    """Its callers find the guests through `known`, which gives only those who may be asked."""

    def __init__(self, worker: Worker, tables: Tables, players: Players) -> None:
        self._worker = worker
        self._tables = tables
        self._players = players
        self._blocks = players.blocks
        self._limits = ChallengeLimits(worker.store)
        self.contacts = Contacts(worker.store)
        self.known = KnownPeople(tables, players, self.contacts)
        tables.relations.vet_rematch = self._vet_rematch
        worker.jobs.on(TableEnded, challenges=self._played)

    async def seen(self, player: Player, username: str | None, group: str = "") -> None:
        """The player has opened the app or used the bot, so others can now reach them."""
        await self._players.recognise(player)
        await self.contacts.note(player, username, group)

    async def challenge(
        self,
        asker: Player,
        people: Sequence[Player],
        setup: Setup,
        *,
        code: str | None = None,
        watching: bool = False,
    ) -> Table:
        """If these people already have a challenge, from either side, the asker gets that."""
        async with self._one_at_a_time(asker.id, min(person.id for person in people)):
            guests = await self._vet(asker.id, people)
            if standing := await self._standing(asker.id, people):
                try:
                    return await self._tables.join(asker, standing.code, watching=watching)
                except RefusedError as refusal:
                    if refusal.reason not in ("table_closed", "table_full"):
                        raise
            async with self._limits.spending(asker.id, people):
                table = await self._tables.challenge(
                    asker, guests, setup, code=code, watching=watching
                )
        await self._follow_blocks(asker.id, guests)
        return table

    async def keep_seat(self, host_id: str, code: str, person: Player) -> Table:
        """Call someone to a free seat of the host's waiting room."""
        async with self._one_at_a_time(host_id, person.id):
            own = {table.code: table for table in await self._tables.open_tables(host_id)}
            if (table := own.get(normalise_code(code) or "")) is None:
                raise RefusedError("not_seated", "you have no seat at such a table")
            if table.host != host_id:
                raise RefusedError("not_host", "only the host calls people to a table")
            if expects(table, person.id):
                return table
            if not table.open_seats:
                raise RefusedError("table_full", "no seat is free")
            guests = await self._vet(host_id, [person])
            async with self._limits.spending(host_id, [person]):
                table = await self._tables.keep_seat(host_id, table.code, guests[0])
        await self._follow_blocks(host_id, guests)
        return table

    async def block(self, player: Player, person: str | AtSeat) -> None:
        alias = await self.known.alias(player.id, person)
        await self._blocks.add(player, alias)
        if blocked := (await self._players.aliases.players([alias])).get(alias):
            await self._tables.mute(player.id, blocked.id)

    async def forget(self, player_id: str) -> None:
        await self.contacts.forget(player_id)

    async def _standing(self, asker_id: str, people: Sequence[Player]) -> Table | None:
        """The table at which the asker waits for these people, or one of them for the asker."""
        everyone = [asker_id, *(person.id for person in people)]
        for player_id in everyone:
            for table in await self._tables.open_tables(player_id):
                if _is_challenge_among(table, everyone):
                    return table
        return None

    async def _vet(self, asker_id: str, people: Sequence[Player]) -> list[Guest]:
        for person in people:
            if await self._blocks.has(asker_id, person.id):
                raise RefusedError("not_allowed", "you have blocked them; unblock them first")
        return [Guest(person, await self._blocks.has(person.id, asker_id)) for person in people]

    async def _vet_rematch(self, asker: Player, others: Sequence[Player]) -> list[str]:
        guests = await self._vet(asker.id, others)
        async with self._limits.spending(asker.id, others, rematch=True):
            # The table would refuse this too, but only once the allowance is gone.
            if not await self._tables.has_room(asker.id):
                raise RefusedError("too_many_tables", f"you already have {OPEN_TABLES} open tables")
        return [guest.player.id for guest in guests if guest.muted]

    async def _follow_blocks(self, asker_id: str, guests: Sequence[Guest]) -> None:
        """A block that came while the seat was being kept has found nothing to mute."""
        for guest in guests:
            if not guest.muted and await self._blocks.has(guest.player.id, asker_id):
                await self._tables.mute(guest.player.id, asker_id)

    async def _played(self, job: TableEnded) -> None:
        if (table := await self._tables.find(job.code)) and table.counts and not table.never_came:
            await self._limits.give_back(table.people)

    @asynccontextmanager
    async def _one_at_a_time(self, one_id: str, other_id: str) -> AsyncIterator[None]:
        """Or two who challenge each other in the same moment would each open a table."""
        name = pair_key("lease:challenge", *sorted((one_id, other_id)))
        lease = Lease(self._worker.store, name, self._worker.timings.lease_seconds)
        while not await lease.take():  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        try:
            yield
        finally:
            await lease.release()


def _is_challenge_among(table: Table, player_ids: Sequence[str]) -> bool:
    """One that has just been accepted counts until its first card, for the sake of a double tap."""
    if table.host not in player_ids or not all(expects(table, each) for each in player_ids):
        return False
    if any(table.kept_for(each) for each in player_ids):
        return True
    match = table.game.match if table.game else None
    return table.challenge and not (match and (match.number or match.deal.moves))
