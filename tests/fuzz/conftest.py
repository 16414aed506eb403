import logging
import os
from random import Random

import pytest
from structlog.testing import capture_logs

# A worker renews its lease whatever comes in.
_DUMP = """
local dump = {}
for _, name in ipairs(redis.call('KEYS', '*')) do
  if not name:find(':worker:') then table.insert(dump, {name, redis.call('DUMP', name)}) end
end
return dump
"""


@pytest.fixture
def rng(request):
    return Random(f"{os.environ.get('FUZZ_SEED', 1)} {request.node.name}")


@pytest.fixture
def _store_url(redis_url):
    return redis_url


@pytest.fixture
def stored(store):
    """`await stored()`: every key in Redis, with its value."""

    async def dump():
        return dict(await store.redis.eval(_DUMP, 0))

    return dump


@pytest.fixture
def logged_errors(caplog):
    """`logged_errors()`: ours, aiohttp's and asyncio's so far."""
    with capture_logs() as lines:
        yield lambda: [
            *(line for line in lines if line["log_level"] in ("error", "critical")),
            *(record for record in caplog.records if record.levelno >= logging.ERROR),
        ]
