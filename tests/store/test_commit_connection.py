import asyncio
import signal

import pytest
from redis.exceptions import ResponseError

from sedma.store.client import Script, connect
from sedma.store.connections.commit import UNANSWERED
from tests.support.redis.commit_connection import commit_connection
from tests.support.redis.server import RedisServer

HALVE = "if ARGV[1] % 2 == 1 then return redis.error_reply('odd') end return ARGV[1] / 2"


@pytest.fixture
def _store_url(redis_url):
    return redis_url


async def test_each_call_gets_its_own_answer_or_error_though_the_script_is_forgotten(store):
    halve = store.script(HALVE)
    await commit_connection(store)
    for forgotten in (True, False, True):
        if forgotten:
            await store.redis.script_flush()
        calls = [store.run_idempotent(halve, ["key"], [number]) for number in "238"]
        one, odd, four = await asyncio.gather(*calls, return_exceptions=True)
        assert (one, type(odd), four) == (1, ResponseError, 4)


async def test_it_answers_without_the_client_even_if_redis_lacks_the_script(store, monkeypatch):
    halve = store.script(HALVE)
    await commit_connection(store)
    await store.redis.script_flush()
    monkeypatch.delattr(Script, "__call__")
    assert [await store.run_idempotent(halve, ["key"], [number]) for number in "06"] == [0, 3]


async def test_a_broken_connection_loses_no_call_and_is_replaced(store, redis_server):
    broken = await commit_connection(store)
    redis_server.ask("CLIENT", "KILL", "TYPE", "normal")
    await store.redis.connection_pool.disconnect()
    assert await store.run_idempotent(store.script(HALVE), ["key"], ["4"]) == 2
    assert await commit_connection(store) is not broken


@pytest.mark.timings(redis_timeout_seconds=0.5)
async def test_a_silent_connection_is_given_up(store, redis_server):
    silent = await commit_connection(store)
    redis_server.process.send_signal(signal.SIGSTOP)
    try:
        assert await silent.execute(("PING",)) is UNANSWERED
    finally:
        redis_server.process.send_signal(signal.SIGCONT)


@pytest.mark.parametrize(
    "form",
    [
        "redis://sedma:p%40ss@127.0.0.1:{port}/3?client_name=table",
        "unix://sedma:p%40ss@{socket}?db=3&client_name=table",
    ],
)
async def test_it_has_the_user_database_and_name_of_the_address(form, tmp_path_factory):
    folder = tmp_path_factory.mktemp("redis")
    with RedisServer(folder, "--unixsocket", str(folder / "s")) as server:
        server.ask("ACL", "SETUSER", "sedma", "on", ">p@ss", "~*", "+@all")
        store = await connect(form.format(port=server.port, socket=folder / "s"))
        try:
            report = await (await commit_connection(store)).execute(("CLIENT", "INFO"))
        finally:
            await store.close()
    assert {b"user=sedma", b"db=3", b"name=table"} <= set(report.split())


async def test_one_that_redis_turns_away_is_never_used(store, redis_server):
    await store.redis.config_set("maxclients", 1)
    halve = store.script(HALVE)
    assert await store.run_idempotent(halve, ["key"], ["4"]) == 2
    [refused] = store.commit_connections.values()
    await refused.task
    assert not refused.is_open
    assert await store.run_idempotent(halve, ["key"], ["6"]) == 3
