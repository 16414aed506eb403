"""Offers to people who are not searching just now: the call, and its end."""

from sedma.calls.call import Call, CallRouted
from sedma.calls.service import Calls
from sedma.matchmaking.jobs import CheckOffer, OfferMade, SeatMatch
from sedma.matchmaking.live.standbys import Standbys
from sedma.matchmaking.live.storage import Storage
from sedma.matchmaking.place import Offer, Place
from sedma.players.service import Players
from sedma.runtime import clock
from sedma.store.keys import QUEUE_OWNER
from sedma.store.worker import Worker
from sedma.tables.jobs import TableEnded
from sedma.tables.names import shown_name
from sedma.tables.service import Tables
from sedma.tables.table import Table

SUBJECT = "search"
# The seeker's computers wait on, while the one who has accepted takes a place.
_TIME_TO_ENTER = 2 * clock.SECOND


class Offers:
    def __init__(
        self, worker: Worker, storage: Storage, tables: Tables, players: Players, calls: Calls
    ) -> None:
        self._worker = worker
        self._storage = storage
        self._standbys = Standbys(storage)
        self._tables = tables
        self._players = players
        self._calls = calls
        worker.jobs.on(OfferMade, queue=self._call)
        worker.jobs.on(CheckOffer, queue=self._check)
        worker.jobs.on(CallRouted, queue=self._give_up_if_unreachable)
        worker.jobs.on(TableEnded, standbys=self._stand_down)
        calls.on_decline("opponent", self._decline)
        calls.on_decline("search", self._decline)

    async def take(self, player_id: str, code: str) -> Offer | None:
        """The player's offer of this table, if it stands. It can be taken only once."""
        offer = await self._find(player_id, code)
        if offer is None or not await self._stands(offer):
            return None
        taken = await self._standbys.close_offer(offer, clock.now() + _TIME_TO_ENTER)
        await self._calls.withdraw(player_id, SUBJECT)
        return offer if taken else None

    async def close(self, player_id: str) -> None:
        if offer := await self._standbys.offer_to(player_id):
            await self._close(offer)

    async def stop(self, player_id: str) -> None:
        """No more offers during this game against computers."""
        await self._standbys.remove("playing", player_id)
        await self.close(player_id)

    async def draw_anew(self, seeker_id: str) -> None:
        """The calls that name this seeker."""
        for offer in await self._standbys.offers():
            if offer.seeker_id == seeker_id:
                await self._call(OfferMade(offer.standby.player.id, offer.code))

    async def computer_game(self, player_id: str) -> Table | None:
        """The player's quick match, if they still play it and nobody else does."""
        entry = await self._storage.entry(player_id)
        table = await self._tables.find_readable(entry) if isinstance(entry, str) else None
        return table if table and len(table.people) == 1 and plays_at(table, player_id) else None

    async def _call(self, job: OfferMade) -> None:
        if (offer := await self._find(job.player_id, job.code)) is None:
            return
        standby, seeker = offer.standby, await self._storage.entry(offer.seeker_id)
        if standby.reason == "playing" and not await self.computer_game(job.player_id):
            await self.stop(job.player_id)  # They have left it.
        elif isinstance(seeker, Place):
            listed = await self._players.is_listed(offer.seeker_id)
            shown = self._players.restrictions.shown
            # At a larger table it depends on who else comes, so nothing is promised.
            rivals = [seeker.player, standby.player]
            promised = offer.players == 2 and await self._players.rated_limit.allows(rivals)
            call = Call(
                "search" if standby.reason == "alert" else "opponent",
                SUBJECT,
                opens=offer.code,
                lapses_at=offer.until,
                names=(shown_name(await shown(seeker.player)),) if listed else (),
                players=offer.players,
                rated=offer.rated and promised,
                group=(await self._storage.last_search(job.player_id)).group,
                occasion=offer.code,
            )
            await self._calls.make(await shown(standby.player), call)
        await self._check(job)

    async def _check(self, job: OfferMade | CheckOffer) -> None:
        offer = await self._find(job.player_id, job.code)
        if offer and await self._stands(offer):
            due = clock.now() + self._worker.timings.offer_check
            await self._worker.jobs.add(QUEUE_OWNER, CheckOffer(job.player_id, job.code), due)
            return
        if offer:
            await self._standbys.close_offer(offer)
        if (call := await self._calls.find(job.player_id, SUBJECT)) and call.opens == job.code:
            await self._calls.withdraw(job.player_id, SUBJECT)

    async def _stands(self, offer: Offer) -> bool:
        """While both still want a table. An alert's seeker may be playing computers by now."""
        now, standby = clock.now(), offer.standby
        own = await self._storage.entry(standby.player.id)
        if now >= offer.until or isinstance(own, Place) != (standby.reason == "away"):
            return False
        seeker = await self._storage.entry(offer.seeker_id)
        if isinstance(seeker, Place):
            return seeker.is_held(now)
        return standby.reason == "alert" and bool(
            seeker.standby
            if isinstance(seeker, SeatMatch)
            else await self._standbys.get("playing", offer.seeker_id)
        )

    async def _find(self, player_id: str, code: str) -> Offer | None:
        offer = await self._standbys.offer_to(player_id)
        return offer if offer and offer.code == code else None

    async def _close(self, offer: Offer) -> None:
        await self._calls.withdraw(offer.standby.player.id, SUBJECT)
        await self._standbys.close_offer(offer)

    async def _decline(self, player_id: str, call: Call) -> None:
        if offer := await self._find(player_id, call.opens):
            await self._close(offer)

    async def _give_up_if_unreachable(self, job: CallRouted) -> None:
        """The seeker must not wait for someone who will never hear."""
        if (
            job.subject == SUBJECT
            and await self._calls.reach(job.player_id, SUBJECT) == "unreachable"
        ):
            await self.close(job.player_id)

    async def _stand_down(self, job: TableEnded) -> None:
        """An offer already made stays, since the end of a game is the best time to accept it."""
        table = await self._tables.find(job.code)
        if table and table.kind == "quick" and len(table.people) == 1:
            player_id = table.people[0].id
            if await self._storage.entry(player_id) == table.code:
                await self._standbys.remove("playing", player_id)


def plays_at(table: Table, player_id: str) -> bool:
    number = table.seat_of(player_id)
    stopped = table.ending or table.is_put_aside
    return number is not None and not stopped and number not in table.forfeited
