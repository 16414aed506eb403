"""The owner's lists: who is reported, who is restricted, and the log of decisions."""

import math
from collections.abc import Sequence

from sedma.admin.moderation.storage import DECISION_LIFETIME, Report, Storage
from sedma.players.aliases import Aliases
from sedma.players.restrictions import Restriction
from sedma.players.service import Players
from sedma.protocol.admin.reports import AdminReports, Case, LoggedDecision, ReportedName
from sedma.tables.names import NAMELESS, shown_name
from sedma.tables.table import Player

PAGE = 30
_LOGGED = 50
_NAMES_OF_A_PLAYER = 5


async def overview(storage: Storage, players: Players, owner_id: str, page: int) -> AdminReports:
    reported, decided = await storage.reported(), await storage.decided()
    restrictions = await players.restrictions.of_each([*reported[:PAGE], *decided])
    reports = await storage.reports(reported[:PAGE])

    async def case(player_id: str) -> Case:
        restriction, own = restrictions[player_id], reports.get(player_id, [])
        player = await latest_known(players.aliases, player_id, restriction, own)
        last = decided.get(player_id) if restriction.in_force else None
        return Case(
            player_id,
            shown_name(player) if player else None,
            reported_names(own)[:_NAMES_OF_A_PLAYER],
            restriction.name_hidden,
            restriction.kept_out,
            last and last + DECISION_LIFETIME,
        )

    def name(player_id: str) -> str | None:
        player = restrictions[player_id].player
        return shown_name(player) if player else None

    restricted = [each for each in decided if restrictions[each].in_force and each not in reports]
    pages = max(math.ceil(len(restricted) / PAGE), 1)
    page = min(page, pages - 1)
    log = [
        LoggedDecision(
            each.at,
            each.action,
            who,
            name(who),
            None if each.owner_id == owner_id else each.owner_id,
        )
        for who, decisions in (await storage.decisions(list(decided)[:_LOGGED])).items()
        for each in decisions
    ]
    return AdminReports(
        reported=[await case(each) for each in reports],
        reported_in_all=len(reported),
        restricted=[await case(each) for each in restricted[page * PAGE :][:PAGE]],
        page=page,
        pages=pages,
        log=sorted(log, key=lambda each: -each.at)[:_LOGGED],
    )


async def latest_known(
    aliases: Aliases, player_id: str, restriction: Restriction, reports: Sequence[Report]
) -> Player | None:
    """The player under their true name."""
    if restriction.in_force and restriction.player:
        return restriction.player
    known = reports[0].player if reports else restriction.player
    alias = await aliases.of(player_id)
    listed = (await aliases.players([alias])).get(alias) if alias else None
    # Lists may still show the stand-in for a name that was hidden until a moment ago.
    return listed if listed and listed.name != NAMELESS else known


def reported_names(reports: Sequence[Report]) -> list[ReportedName]:
    times: dict[str, list[int]] = {}
    for report in reports:
        times.setdefault(shown_name(report.player), []).append(report.at)
    names = [ReportedName(name, len(each), max(each)) for name, each in times.items()]
    return sorted(names, key=lambda each: -each.reports)
