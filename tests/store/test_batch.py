import asyncio

from redis.exceptions import ResponseError

from sedma.store.batch import BatchedScript

HALVE = "if ARGV[1] % 2 == 1 then return redis.error_reply('odd') end return ARGV[1] / 2"


async def test_each_call_gets_its_own_answer_or_error_though_the_script_is_forgotten(store):
    halve = BatchedScript(store, HALVE)
    for forgotten in (True, False, True):
        if forgotten:
            await store.redis.script_flush()
        calls = [halve(["key"], [number]) for number in (2, 3, 8)]
        one, odd, four = await asyncio.gather(*calls, return_exceptions=True)
        assert (one, type(odd), four) == (1, ResponseError, 4)
