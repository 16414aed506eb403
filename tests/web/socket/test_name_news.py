"""Someone who is forgotten again and again cannot make everyone else's lists reload as often."""

import pytest

from sedma.web.socket import name_news


async def forget_anew(client):
    await client.ask("listing", listed=True)
    await client.send("forget")
    await client.until("forgotten")


async def follow_through_a_forgetting(reader, other):
    await reader.send("follow_names", id=1)
    await reader.until("done")
    await forget_anew(other)


@pytest.fixture
async def pair(site, sign_in):
    """A reader who has been told as often as they may be at once, and the one who caused it."""
    reader, other = await sign_in(site, 1), await sign_in(site, 2)
    for _ in range(name_news.AT_ONCE):
        await follow_through_a_forgetting(reader, other)
        await reader.until("names_changed")
    return reader, other


@pytest.mark.timings(name_news_seconds=600)
async def test_further_news_waits(pair):
    reader, other = pair
    for _ in range(3):
        await follow_through_a_forgetting(reader, other)
    assert await reader.ask("ping") == {"type": "pong"}
    assert sum("names_changed" in frame for frame in reader.frames) == name_news.AT_ONCE


@pytest.mark.timings(name_news_seconds=0.5)
async def test_news_that_waits_still_comes(pair):
    await follow_through_a_forgetting(*pair)
    assert await pair[0].receive() == {"type": "names_changed"}
