import asyncio
import signal

import pytest
from redis.exceptions import ResponseError

from sedma.store import commit_connection
from sedma.store.client import Script
from tests.support.lines import open_line

HALVE = "if ARGV[1] % 2 == 1 then return redis.error_reply('odd') end return ARGV[1] / 2"


@pytest.fixture
def _store_url(redis_url):
    return redis_url


async def test_each_call_gets_its_own_answer_or_error_though_the_script_is_forgotten(store):
    halve = store.script(HALVE)
    await open_line(store)
    for forgotten in (True, False, True):
        if forgotten:
            await store.redis.script_flush()
        calls = [store.run_idempotent(halve, ["key"], [number]) for number in "238"]
        one, odd, four = await asyncio.gather(*calls, return_exceptions=True)
        assert (one, type(odd), four) == (1, ResponseError, 4)


async def test_an_open_line_answers_without_the_client(store, monkeypatch):
    halve = store.script(HALVE)
    await halve(["key"], [0])
    await open_line(store)
    monkeypatch.delattr(Script, "__call__")
    assert [await store.run_idempotent(halve, ["key"], [number]) for number in "06"] == [0, 3]


async def test_a_broken_line_loses_no_call_and_is_replaced(store, redis_server):
    broken = await open_line(store)
    redis_server.ask("CLIENT", "KILL", "TYPE", "normal")
    await store.redis.connection_pool.disconnect()
    assert await store.run_idempotent(store.script(HALVE), ["key"], ["4"]) == 2
    assert await open_line(store) is not broken


async def test_a_silent_line_is_given_up(store, redis_server, monkeypatch):
    monkeypatch.setattr(commit_connection, "TIMEOUT_SECONDS", 0.01)
    silent = await open_line(store)
    redis_server.process.send_signal(signal.SIGSTOP)
    try:
        assert await silent.ask(("PING",)) is commit_connection.UNANSWERED
    finally:
        redis_server.process.send_signal(signal.SIGCONT)
