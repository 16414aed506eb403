"""A socket can watch a table at which it has no seat."""

import re
from types import SimpleNamespace

import pytest

from sedma.tables.table import Player, Setup
from sedma.web.socket.watch import Watches
from tests.support.sockets import eventually
from tests.support.wire import as_sent

CARD = re.compile(r"\b[789TUOKA][hbla]\b")


@pytest.fixture
def services_pace():
    return 0


async def test_someone_with_no_seat_is_shown_each_change_and_no_hand(services, site, sign_in):
    table = await services.tables.create(Player("1"), Setup(3), ["easy", "easy"])
    room, sent = services.tables.room(table.code), []
    await room.read()
    writer = SimpleNamespace(send=lambda message: sent.append(as_sent(message)))
    Watches("2", writer, lambda _: None).show(room, seated=False)
    player = await sign_in(site, 1)
    await player.ask("join", table=table.code)
    await player.play_on(until=lambda view: view["deal"]["tricks"] >= 2)
    await player.send("resign", table=table.code)
    await eventually(lambda: sent[-1]["ending"])

    assert len({view["version"] for view in sent}) > 2
    played = set((await room.read()).game.match.deal.moves)
    for view in sent:
        assert (view["seat"], view["hand"], view["legal"]) == (None, [], [])
        assert not {"record", "proof"} & set(view)
        assert set(CARD.findall(str(view))) <= played


async def test_a_minimised_app_is_away_and_still_shown_the_moves_of_another_worker(
    services, site, sign_in
):
    table = await services.tables.create(Player("1"), Setup(3))
    room, sent = services.tables.room(table.code), []
    await room.read()
    watches = Watches("1", SimpleNamespace(send=sent.append), lambda _: None)
    watches.show(room)
    other = await sign_in(site, 2)
    await other.ask("join", table=table.code)

    async def is_away():
        return (await services.tables.find(table.code)).seats[0].away

    await eventually(lambda: not room.cached.seats[0].away)
    watches.set_looking(False)
    await other.until("presence", lambda news: news["away"][0])
    await (await sign_in(site, 3)).ask("join", table=table.code)
    await eventually(lambda: any(getattr(view, "hand", None) for view in sent))
    assert await is_away()
    watches.set_looking(True)
    await other.until("presence", lambda news: not news["away"][0])
