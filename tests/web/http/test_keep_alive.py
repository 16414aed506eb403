import asyncio

from aiohttp import web

from tests.support.workers import listen


async def test_a_connection_outlasts_a_balancers_ten_idle_minutes(timings, monkeypatch):
    server, port = await listen(web.Application(), timings)
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    loop = asyncio.get_running_loop()

    async def ask_and_idle(seconds):
        writer.write(b"HEAD / HTTP/1.1\r\nHost: x\r\n\r\n")
        await reader.readuntil(b"\r\n\r\n")
        earlier = loop.time
        monkeypatch.setattr(loop, "time", lambda: earlier() + seconds)
        await asyncio.sleep(0.01)

    await ask_and_idle(601)
    await ask_and_idle(621)
    assert await reader.read() == b""
    writer.close()
    await server.stop()
