"""What is behind the owner's page: made for a snapshot, and used after an upgrade."""

from tests.formats.world import answer, polled
from tests.support.errors import post_report
from tests.support.sockets import Client
from tests.support.telegram import sign_launch

OWNER = 90


async def counts_and_banner(world):
    owner, texts = await world.app(OWNER), {"cs": "Údržba ve 22:00"}
    await answer(owner, "announcement", "admin_announce", texts=texts, minutes=60)
    [today] = (await answer(owner, "admin_counts", "admin_counts", days=1))["days"]
    assert today["newcomers"]
    assert today["with_people"]
    return {"counts": today, "banner": texts}


async def errors_jump(world):
    """The next server to start alerts the owner."""
    world.user(OWNER)
    for _ in range(10):
        assert await post_report(world.http, world.server.url) == 204
    return {"errors": 10}


async def errors_are_counted_on(world, count, _):
    def counted(page):
        return [each["count"] for each in page["groups"] if each["source"] == "phones"] == [
            count + 1
        ]

    await post_report(world.http, world.server.url)
    await polled(await world.app(OWNER), "admin_errors", "admin_errors", counted)


async def totals_are_kept(world, was, _):
    """The other checks add to them meanwhile."""
    [today] = (await answer(await world.app(OWNER), "admin_counts", "admin_counts", days=1))["days"]
    assert [name for name in was if today[name] < was[name]] == []


async def banner_still_shows(world, texts, _):
    client = await Client.connect(world.http, world.server.url)
    world.clients.append(client)
    await client.hello(sign_launch(OWNER), announcements=True)
    assert (await client.until("announcement"))["current"]["texts"] == texts
