import asyncio


async def open_line(store):
    """The line to the primary of `key`. The first quick call only begins to open it."""
    async with asyncio.timeout(10):
        while True:
            await store.run_idempotent(store.script("return 1"), ["key"], [])
            line = store._lines[store.topology.primary_of(b"key")]
            if line.is_open:
                return line
            await asyncio.sleep(0.01)
