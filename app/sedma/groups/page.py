"""A group's results as its page shows them to one member. Pure."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from sedma.groups.past_evenings import PastEvening
from sedma.groups.seasons import Season
from sedma.groups.standings import GroupStanding, GroupStandings
from sedma.protocol.groups import GroupEvening, GroupPage, GroupRow, GroupSeason, PodiumPlace
from sedma.runtime import clock

# A socket that is sent much more at once is taken for one that does not read.
MOST_ROWS = 1000


def page_of(
    title: str,
    standings: GroupStandings,
    evenings: Sequence[PastEvening],
    names: Mapping[str, str],
    zone: ZoneInfo,
    viewer: str | None,
) -> GroupPage:
    """`viewer` is an alias, which someone who has never played lacks."""

    def rows(found: list[GroupStanding]) -> list[GroupRow]:
        shown = found[:MOST_ROWS] + [row for row in found[MOST_ROWS:] if row.alias == viewer]
        return [GroupRow(r.rank, r.name, r.won, r.played, r.alias == viewer) for r in shown]

    def season(months: Season, found: list[GroupStanding]) -> GroupSeason:
        return GroupSeason(str(months.first), str(months.last), rows(found))

    def evening(past: PastEvening) -> GroupEvening:
        day = datetime.fromtimestamp(past.ended_at // clock.SECOND, zone).date()
        podium = [
            PodiumPlace(p.rank, names.get(p.alias or ""), p.score, p.alias == (viewer or ""))
            for p in past.podium
        ]
        return GroupEvening(day.isoformat(), past.players, past.rounds, podium)

    return GroupPage(
        title,
        season(standings.season, standings.this_season),
        rows(standings.all_time),
        [season(*each) for each in standings.champions.items()],
        [evening(each) for each in evenings],
    )
