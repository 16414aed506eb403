"""A socket can be shown a table at which it does not count as present."""

from types import SimpleNamespace

from sedma.tables.table import Player, Setup
from sedma.web.socket.watch import Watches
from tests.support.sockets import eventually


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
