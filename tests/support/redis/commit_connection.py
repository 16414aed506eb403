import asyncio


async def commit_connection(store):
    """The open one to the primary of `key`. The first call only begins to open it."""
    async with asyncio.timeout(10):
        while True:
            await store.run_idempotent(store.script("return 1"), ["key"], [])
            connection = store.commit_connections[store.topology.primary_of(b"key")]
            if connection.is_open:
                return connection
            await asyncio.sleep(0.01)
