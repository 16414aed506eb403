"""The owners' banner."""

import pytest

from sedma.runtime import clock
from tests.support.sockets import Client
from tests.support.telegram import sign_launch

TEXTS = {"cs": "Údržba <b>ve 22:00</b>"}


@pytest.fixture
def open_app(http):
    async def connect(url, number):
        client = await Client.connect(http, url)
        return await client.hello(sign_launch(number), announcements=True)

    return connect


async def heard(client):
    return (await client.until("announcement"))["current"]


async def test_it_reaches_all_workers_and_later_arrivals_until_it_is_taken_down(
    site, start_site, owner, open_app, sign_in
):
    other = await start_site()
    early, released = await open_app(other, 2), await sign_in(other, 3)
    posted = (await owner.ask("admin_announce", texts=TEXTS, minutes=60))["current"]
    assert (await heard(early))["texts"] == TEXTS
    late = [await open_app(url, 4) for url in (site, other)]
    for client in late:
        current = await heard(client)
        assert current["posted_at"] == posted["posted_at"]
        assert 59 * clock.MINUTE < current["lapses_in"] <= clock.HOUR

    assert (await owner.ask("admin_unannounce"))["current"] is None
    assert [await heard(client) for client in (early, *late)] == [None] * 3
    for client in (released, await open_app(other, 5)):
        assert (await client.ask("ping"))["type"] == "pong"


async def test_a_lapsed_one_is_told_to_nobody(site, owner, open_app, store, monkeypatch):
    early = await open_app(site, 2)
    await owner.ask("admin_announce", texts=TEXTS, minutes=1)
    assert await heard(early)
    [name] = await store.redis.keys("*announcement*")
    assert 0 < await store.redis.pttl(name) <= clock.MINUTE
    later = clock.now() + clock.MINUTE
    monkeypatch.setattr(clock, "now", lambda: later)
    assert (await (await open_app(site, 3)).ask("ping"))["type"] == "pong"


async def test_a_change_that_pub_sub_lost_is_caught_up(site, owner, open_app, store):
    client = await open_app(site, 2)
    await owner.ask("admin_announce", texts=TEXTS, minutes=60)
    assert await heard(client)
    await store.redis.delete(*await store.redis.keys("*announcement*"))
    await store.redis.client_kill_filter(_type="pubsub")
    assert await heard(client) is None


async def test_a_text_is_tidied_and_a_bad_one_leaves_the_banner_as_it_was(site, owner, open_app):
    typed = {"cs": " Dva\r\n\třádky\u202e\0 👩\u200d🔧 ", "sk": " ", "en": "x" * 160}
    tidy = {"cs": "Dva řádky 👩\u200d🔧", "en": "x" * 160}
    assert (await owner.ask("admin_announce", texts=typed, minutes=5))["current"]["texts"] == tidy
    for texts, minutes in [
        *((bad, 5) for bad in ({}, {"en": "\u200b \u200d"}, {"en": "x" * 161}, {"de": "Hallo"})),
        *((TEXTS, bad) for bad in (0, 7 * 24 * 60 + 1)),
    ]:
        assert await owner.refusal("admin_announce", texts=texts, minutes=minutes) == "bad_message"
    assert (await heard(await open_app(site, 2)))["texts"] == tidy
