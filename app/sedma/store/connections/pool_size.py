"""How many connections a worker may open. A small hosted Redis allows 30 for all its clients."""

from contextlib import suppress

from sedma.runtime.redis_address import wanted_connections
from sedma.runtime.tasks import UNAVAILABLE
from sedma.store.connections.topology import LARGEST_POOL, Topology

_SMALLEST_POOL = 2  # Pub/sub keeps one to itself.


async def pool_size(topology: Topology, url: str, workers: int) -> int:
    """The workers of one server share half of what Redis allows.

    The rest is for the server that replaces it, `sedma doctor` and a backup.
    """
    if wanted := wanted_connections(url):
        return max(wanted, _SMALLEST_POOL)
    size = LARGEST_POOL
    with suppress(*UNAVAILABLE):  # INFO may be forbidden.
        for info in await topology.reports():
            if allowed := info.get("maxclients"):
                size = min(size, allowed // 2 // workers - 1)  # The commit has one of its own.
    return max(size, _SMALLEST_POOL)
