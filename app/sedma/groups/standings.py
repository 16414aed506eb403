"""Tallies as standings: of the season, of all time, and the champions of past seasons. Pure."""

from collections import Counter, defaultdict
from collections.abc import Mapping

import msgspec

from sedma.groups.seasons import Month, Season
from sedma.groups.settings import GroupSettings
from sedma.groups.tallies import Tally, aliases_in


class GroupStanding(msgspec.Struct, frozen=True):
    rank: int
    alias: str
    name: str | None  # None for a champion who has been forgotten
    played: int
    won: int


class GroupStandings(msgspec.Struct, frozen=True):
    season: Season
    this_season: list[GroupStanding]
    all_time: list[GroupStanding]
    champions: dict[Season, list[GroupStanding]]  # the latest first


def standings(
    all_time: Tally,
    months: Mapping[Month, Tally],
    names: Mapping[str, str],
    settings: GroupSettings,
    now: int,
) -> GroupStandings:
    """`names` leaves out those who are forgotten. Their titles pass to nobody else."""
    running = settings.season_of(settings.month_at(now))
    seasons = defaultdict[Season, Tally](Counter)
    for month, tally in months.items():
        seasons[settings.season_of(month)].update(tally)

    def listed(tally: Tally) -> list[GroupStanding]:
        return _ranked(tally, aliases_in(tally) & names.keys(), names)

    def best(tally: Tally) -> list[GroupStanding]:
        rows = _ranked(tally, aliases_in(tally), names)
        return [row for row in rows if row.rank == 1 and row.won]

    past = sorted((each for each in seasons if each < running), reverse=True)
    champions = {each: rows for each in past if (rows := best(seasons[each]))}
    return GroupStandings(running, listed(seasons[running]), listed(all_time), champions)


def _ranked(tally: Tally, aliases: set[str], names: Mapping[str, str]) -> list[GroupStanding]:
    """Most wins first, then fewest matches. Equals share a rank."""
    results = {alias: (-tally[f"won:{alias}"], tally[f"played:{alias}"]) for alias in aliases}
    ranks: dict[tuple[int, int], int] = {}
    rows: list[GroupStanding] = []
    for alias in sorted(aliases, key=lambda alias: (results[alias], names.get(alias, ""), alias)):
        rank = ranks.setdefault(results[alias], len(rows) + 1)
        won, played = tally[f"won:{alias}"], tally[f"played:{alias}"]
        rows.append(GroupStanding(rank, alias, names.get(alias), played, won))
    return rows
