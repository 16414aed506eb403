"""The way in to reports and decisions, for players and for owners."""

import structlog
from msgspec import Struct

from sedma.admin.moderation.overview import latest_known, overview, reported_names
from sedma.admin.moderation.storage import Decision, Storage
from sedma.challenges.known import KnownPeople
from sedma.players.service import Players
from sedma.protocol.admin.reports import Action, AdminReports
from sedma.protocol.people import AtSeat
from sedma.protocol.refusal import RefusedError
from sedma.runtime import clock
from sedma.store.limiter import Allowance
from sedma.store.worker import Worker
from sedma.tables.names import NAMELESS, shown_name
from sedma.tables.table import Player

REPORTS = Allowance("reports", burst=10, refill=1, every=2 * clock.HOUR)

_log = structlog.get_logger()


class PastDecision(Struct):
    action: Action
    at: int


class Record(Struct):
    """What a player may know of their own case. The time of a report could tell who made it."""

    name: str | None
    name_hidden: bool
    kept_out: bool
    reported_names: list[str]
    decisions: list[PastDecision]


class Moderation:
    def __init__(self, worker: Worker, players: Players, known: KnownPeople) -> None:
        self._store = worker.store
        self._players = players
        self._known = known
        self._storage = Storage(worker)

    async def report(self, reporter_id: str, person: str | AtSeat, *, owner: bool = False) -> None:
        """An owner acts on a name by reporting it first, so the limit is not for them."""
        player = await self._find(reporter_id, person)
        if player is None or player.id == reporter_id:
            raise RefusedError("no_such_person", "you can report no such person")
        if (await self._players.restrictions.shown(player)).name in ("", NAMELESS):
            raise RefusedError("not_allowed", "this player shows no name")
        if not owner and await REPORTS.excess(self._store, reporter_id):
            raise RefusedError("rate_limited", "too many reports; try again in two hours")
        await self._storage.report(reporter_id, player)

    async def overview(self, owner_id: str, page: int = 0) -> AdminReports:
        return await overview(self._storage, self._players, owner_id, page)

    async def decide(self, owner_id: str, player_id: str, action: Action) -> None:
        """Deciding what already holds changes nothing, and is not logged."""
        restriction = await self._players.restrictions.of(player_id)
        [reports] = (await self._storage.reports([player_id])).values()
        player = await latest_known(self._players.aliases, player_id, restriction, reports)
        decision = Decision(action, clock.now(), owner_id)
        changed = await self._storage.decide(player_id, decision, player)
        if changed is None:
            raise RefusedError("no_such_person", "this player is neither reported nor restricted")
        if changed:
            _log.info("an owner has decided", action=action, player=player_id, owner=owner_id)

    async def about(self, player_id: str) -> Record:
        restriction = await self._players.restrictions.of(player_id)
        [reports] = (await self._storage.reports([player_id])).values()
        [decisions] = (await self._storage.decisions([player_id])).values()
        return Record(
            shown_name(restriction.player) if restriction.player else None,
            restriction.name_hidden,
            restriction.kept_out,
            sorted(each.name for each in reported_names(reports)),
            [PastDecision(each.action, each.at) for each in decisions],
        )

    async def forget(self, player_id: str) -> None:
        await self._storage.forget(player_id)

    async def _find(self, reporter_id: str, person: str | AtSeat) -> Player | None:
        if isinstance(person, AtSeat):
            _, player = await self._known.at_seat(reporter_id, person)
            return player
        return await self._players.aliases.find(person)
