"""What the tests of a cluster and of Sentinel both do around a failover."""

import asyncio

from tests.support.redis.server import wait_for
from tests.support.sockets import has_choice, on_turn


def replicate(primary):
    """Wait until a replica has all that its primary has now, so that a failover loses nothing."""
    with primary.client() as client:
        written = client.info("replication")["master_repl_offset"]
        wait_for(lambda: client.info("replication").get("slave0", {}).get("offset", 0) >= written)


async def first_move(clients):
    """Make one move, and give each seat's view of it."""
    await on_turn(clients)[0].move()
    return [await client.sees(lambda view: view["deal"]["trick"]) for client in clients]


async def play_through(client):
    """Play to the end as the app does: a refused move is made again on the latest view."""
    answered = None
    while client.view["phase"] != "finished":
        if has_choice(client.view) and client.view["version"] != answered:
            answered = client.view["version"]
            await client.move()
        message = await client.receive()
        assert message["type"] != "closed", message
        if message["type"] == "error":
            assert message["reason"] in ("unavailable", "stale_version"), message
            answered = None
            await asyncio.sleep(0.2)  # Stays under the limit on requests.
    return client.view


async def finish(clients, seen):
    """Play on, and check that the record begins with the move that was `seen` before."""
    one, other = await asyncio.gather(*map(play_through, clients))
    assert one["record"] == other["record"]
    assert one["ending"] == "played"
    assert one["record"]["deals"][0]["moves"][0] in str(seen[0]["deal"]["trick"])
    return one
