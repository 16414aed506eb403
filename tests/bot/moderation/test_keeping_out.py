"""Someone who is kept out of quick match and the public boards."""

import pytest

from sedma.tables.table import Player
from tests.bot.moderation.conftest import INSULT
from tests.daily.helpers import play_day
from tests.formats.world import answer, told
from tests.support.conversation import reads, toast
from tests.support.sockets import eventually

pytestmark = pytest.mark.usefixtures("bot")


async def test_the_boards_lose_them_whatever_they_choose_until_they_are_let_in(
    rivals, decide, troll, services
):
    app, his_app = rivals
    await play_day(services, Player(str(troll.id), INSULT))

    async def listed():
        top = (await answer(app, "leaderboard", "leaderboard"))["top"]
        [daily] = await services.daily.boards("1")
        return [row["name"] for row in top], [row.name for row in daily.rows]

    async def boards_are(*wanted):
        return await listed() == wanted

    assert await listed() == ([INSULT, "Jana"], [INSULT])
    await decide("keep_out")
    await eventually(lambda: boards_are(["Jana"], []))
    profile = await answer(his_app, "profile", "profile", listed=True)
    assert (profile["kept_out"], profile["rank"]) == (True, None)
    assert await listed() == (["Jana"], [])

    await decide("let_in")
    await eventually(lambda: boards_are([INSULT, "Jana"], [INSULT]))
    await told(troll.chat, "can play quick matches again")
    await answer(his_app, "queued", "queue", players=2, people_only=True)


async def test_their_search_ends_and_every_way_into_quick_match_tells_them_why(
    rivals, decide, troll, services, open_app
):
    _, his_app = rivals
    await answer(his_app, "crowd", "alert", minutes=60)
    search = await troll.asks("/quick 4")
    await toast(troll, search, "Wait for people")
    await reads(search, "people only")
    await decide("keep_out")
    await reads(search, "not in the queue")
    await told(troll.chat, "keeps you out of quick match and the public boards")
    await eventually(lambda: search.markup and "15 min" in str(search.markup))
    assert "keeps you out" in await toast(troll, search, "15 min")

    await services.forget(str(troll.id))
    his_app = await open_app(troll)
    for kind, fields in (("queue", {"players": 2}), ("alert", {"minutes": 15})):
        refusal = await answer(his_app, "error", kind, **fields)
        assert (refusal["reason"], refusal["kept_out"]) == ("not_allowed", True)
    crowd = await answer(his_app, "crowd", "crowd")
    assert (crowd["kept_out"], crowd["alert"]) == (True, None)
    troll.says("/quick")
    await eventually(lambda: sum("keeps you out" in each.text for each in troll.chat.messages) == 2)
    assert await services.queue.status(str(troll.id)) is None
    await answer(his_app, "table", "create", players=2, computers=["easy"])
