import asyncio

import pytest
from redis import exceptions as redis
from structlog.testing import capture_logs

from sedma.runtime.tasks import Tasks, is_outage


@pytest.mark.parametrize("fault", [KeyError("x"), redis.ResponseError("WRONGTYPE"), OSError()])
async def test_a_step_that_fails_on_redis_and_then_for_a_fault_logs_each_once(fault):
    errors, ended = [redis.ConnectionError(), redis.TimeoutError(), fault, fault], asyncio.Event()

    async def step():
        if errors:
            raise errors.pop(0)
        ended.set()

    tasks = Tasks()
    with capture_logs() as logs:
        tasks.every(0, step)
        await ended.wait()
        await tasks.close()
    assert [(line["event"], line.get("exc_info")) for line in logs] == [
        ("Redis is unavailable", None),
        ("background work failed", fault),
    ]


async def test_a_redis_that_cannot_write_to_its_disk_is_logged_as_such():
    async def write():
        raise redis.ResponseError("(SET name Jana) caused error: MISCONF Errors writing to the AOF")

    with capture_logs() as logs:
        await asyncio.wait([Tasks().spawn(write())])
    assert [line["cause"] for line in logs] == ["it cannot write to its disk"]


@pytest.mark.parametrize(
    ("error", "outage"),
    [
        (redis.ConnectionError(), True),
        (redis.OutOfMemoryError(), True),
        (redis.ClusterDownError("down"), True),
        (redis.ResponseError("MISCONF Errors writing to the AOF file"), True),
        (redis.ResponseError("WRONGTYPE Operation against a key"), False),
        (redis.DataError("Invalid input of type: 'NoneType'"), False),
        (TimeoutError(), False),
    ],
)
def test_an_outage_is_told_from_a_fault_also_behind_another_error(error, outage):
    def translate():
        try:
            raise error
        except Exception:
            raise RuntimeError from None

    with pytest.raises(RuntimeError) as translated:
        translate()
    assert is_outage(error) is is_outage(translated.value) is outage
