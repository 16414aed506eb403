"""The notice of the public boards."""

from sedma.protocol.players import Listing
from sedma.tables.codes import new_code
from sedma.tables.rules.commands import Play, Resign
from sedma.tables.table import Setup
from tests.formats.world import answer
from tests.players.matches import JANA, PETR, beat, run_job
from tests.support.tables import legal


async def test_nobody_is_rated_who_has_not_played_at_the_table_where_the_app_tells_them(services):
    tables = services.tables
    table = await tables.seat_match(new_code(), [JANA, PETR], Setup(2, clock=600))
    comes = table.on_turn.player
    stays_in_the_chat = PETR if comes == JANA else JANA
    table = await tables.join(comes, table.code, watching=True)
    await tables.apply(table.code, Play(comes.id, table.version, legal(table)[0]))
    await run_job(services, await tables.apply(table.code, Resign(comes.id)))
    assert await services.players.leaderboard(stays_in_the_chat.id) == []


async def test_those_on_the_board_stay_and_are_told_too(services):
    await beat(services, JANA, PETR)
    assert await services.players.listing(JANA.id) == Listing(listed=True, told=False)
    before = await services.players.leaderboard(JANA.id)
    await services.players.note_told(JANA)
    assert await services.players.leaderboard(JANA.id) == before
    assert len(before) == 2


async def test_the_notice_is_answered_once_and_never_undoes_a_choice(site, sign_in, store):
    client = await sign_in(site, 1)

    async def listing(**change):
        got = await answer(client, "listing", "listing", **change)
        return got["listed"], got["told"]

    assert await listing() == (True, False)
    assert await store.redis.keys("*:profile") == []
    assert await listing(told=True) == (True, True)
    assert await listing(listed=False) == (False, True)
    assert await listing(told=True) == (False, True)
    await answer(client, "forgotten", "forget")
    assert await listing() == (True, False)
