"""The event loop that the browser tests share."""

from functools import partial

import pytest_asyncio

async_fixture = partial(pytest_asyncio.fixture, loop_scope="session")
