from dataclasses import replace

import pytest

from sedma.tables.rules.commands import Resign
from sedma.tables.table import Player
from tests.support.conversation import code_in, reads, toast
from tests.support.sockets import eventually

pytestmark = pytest.mark.usefixtures("bot")


async def played(services, user):
    return (await services.players.profile(Player(str(user.id), user.name))).played


@pytest.mark.timings(time_to_confirm=-1)
async def test_only_the_asker_can_confirm_and_only_for_a_while(bot_api, jana, petr, tables):
    for user in (jana, petr):
        await user.asks("/play")
    question = await jana.asks("/forget", bot_api.group())
    assert "someone else's" in await toast(petr, question, "Delete")
    assert "no longer works" in await toast(jana, question, "Delete")
    for user in (jana, petr):
        assert len(await tables.open_tables(str(user.id))) == 1


@pytest.mark.parametrize("where", ["bot", "app"])
async def test_forgetting_leaves_no_name_and_no_note_of_the_bot(
    bot_api, jana, petr, services, store, open_app, where
):
    group = bot_api.group()
    result = await jana.asks("/play", group)
    await toast(petr, result, "Join")
    await services.tables.apply(code_in(result), Resign(str(petr.id)))
    await reads(result, "🏆 Jana")
    await eventually(lambda: played(services, jana))
    await jana.asks("/play")
    await jana.asks("/quick")
    await bot_api.answer_to(jana.types_inline())
    if where == "bot":
        await toast(jana, await jana.asks("/forget"), "Delete")
        assert "has been deleted" in (await jana.chat.next_message()).text
    else:
        client = await open_app(jana)
        await client.send("forget")
        await client.until("forgotten")
    await reads(result, "former player", without=["Jana"])
    assert "Jana" not in (await petr.asks("/stats", group)).text
    assert await services.queue.status(str(jana.id)) is None
    for kind in ("postings", "search"):
        assert await store.redis.keys(f"*:player:{jana.id}:{kind}*") == []
    for name in await store.redis.keys("*:postings"):
        assert not await store.redis.hexists(name, str(jana.id))
    assert "haven't finished" in (await jana.asks("/stats")).text


async def traces(redis, *words):
    """The keys whose name or value holds any of the words."""
    readers = {
        b"string": redis.get,
        b"hash": redis.hgetall,
        b"set": redis.smembers,
        b"list": lambda name: redis.lrange(name, 0, -1),
        b"zset": lambda name: redis.zrange(name, 0, -1),
    }
    found = []
    for name in await redis.keys():
        kind = await redis.type(name)
        value = None if kind == b"none" else await readers[kind](name)
        if any(word in repr((name, value)) for word in words):
            found.append(name)
    return found


async def test_forgetting_ends_a_search_in_a_group_and_leaves_nothing_in_redis(
    bot_api, bot, jana, petr, services, store
):
    group = bot_api.group()
    # Before the table, whose calls come to the group as well.
    search = await jana.asks("/quick", group)
    await toast(petr, await jana.asks("/play", group), "Join")
    await jana.asks("/play")
    await bot_api.answer_to(jana.types_inline())
    await bot_api.updates.confirmed()
    assert await traces(store.redis, str(jana.id), "Jana")
    await replace(services, bot=bot).forget(str(jana.id))
    await reads(search, "search is over", without=["Jana"])

    async def nothing_is_left():
        return not await traces(store.redis, str(jana.id), "Jana")

    await eventually(nothing_is_left)


async def test_a_reconnect_does_not_bring_a_forgotten_name_back_to_the_group(
    bot_api, jana, petr, open_app
):
    message = await jana.asks("/play 4", bot_api.group())
    code = code_in(message)
    await (await open_app(petr, code)).close()
    await reads(message, "Petr")
    await toast(petr, await petr.asks("/forget"), "Delete")
    await reads(message, without=["Petr"])
    returned = await open_app(petr)
    assert await returned.refusal("join", table=code, resume=True) == "not_seated"
    await toast(bot_api.user(3, "Eva"), message, "Join")
    await reads(message, "Eva")
    assert "Petr" not in message.text
