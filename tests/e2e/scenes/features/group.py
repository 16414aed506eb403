"""A group's own page."""

from sedma.protocol.groups import GroupEvening, GroupPage, GroupRow, GroupSeason, PodiumPlace
from tests.e2e.scenes.positions import HARD_NAMES
from tests.e2e.scenes.scene import Scene
from tests.support.wire import as_sent

LINK = "group-KxKIhtQ77HOPck_C"


def _page():
    results = [
        (1, "Petr", 12, 20),
        (1, HARD_NAMES[1], 12, 20),
        (3, "Jana", 9, 14),
        (4, HARD_NAMES[2], 2, 113),
    ]
    rows = [GroupRow(*result, you=result[1] == "Jana") for result in results]
    champions = [
        GroupSeason("2026-09", "2026-09", rows[:2]),
        GroupSeason("2025-01", "2025-12", [GroupRow(1, None, 31, 40, False)]),
    ]
    places = [(1, "Jana", 7.5), (2, HARD_NAMES[1], 0), (3, None, -1.5)]
    podium = [PodiumPlace(*place, you=place[1] == "Jana") for place in places]
    season, evening = (
        GroupSeason("2026-10", "2026-12", rows),
        GroupEvening("2026-11-06", 7, 3, podium),
    )
    page = GroupPage("U Sedmy <b> & přátelé", season, rows, champions, [evening])
    return {"group_page": [as_sent(page)]}


def scenes():
    unknown = {"group_page": [{"type": "error", "reason": "membership_unknown", "detail": ""}]}
    history = ("css=.choice label:last-child input",)
    return [
        Scene("group-season", "group.order", _page(), link=LINK),
        Scene("group-history", "group.champions", _page(), history, link=LINK, long=True),
        Scene("group-cannot-tell", "group.refusals.membership_unknown", unknown, link=LINK),
    ]
