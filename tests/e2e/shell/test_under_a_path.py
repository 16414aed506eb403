"""`SEDMA_PUBLIC_URL=https://example.com/sedma`, on a host whose root belongs to something else."""

import asyncio
from contextlib import suppress
from urllib.parse import urlsplit

from aiohttp import web
from playwright.async_api import expect

from sedma.cli.checks.address import check_address
from tests.e2e.harness.loop import async_fixture


@async_fixture
async def proxy(run_server, http):
    """Its address with the path, and the requests that strayed outside it."""
    server = await run_server(public_url="https://example.com/sedma")
    strays = []

    async def copy(source, target):
        with suppress(ConnectionError):
            async for frame in source:
                await target.send_str(frame.data)
        await target.close()

    async def forward(request):
        if not request.path.startswith("/sedma/"):
            strays.append(request.path)
            raise web.HTTPNotFound
        url = server.url + request.path_qs.removeprefix("/sedma")
        if "Upgrade" in request.headers:
            near, far = web.WebSocketResponse(), await http.ws_connect(url)
            await near.prepare(request)
            await asyncio.gather(copy(near, far), copy(far, near))
            return near
        async with http.get(url) as answer:
            body = await answer.read()
            return web.Response(status=answer.status, body=body, content_type=answer.content_type)

    runner = web.ServerRunner(web.Server(forward), shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    yield f"http://127.0.0.1:{runner.addresses[0][1]}/sedma", strays
    await runner.cleanup()


async def test_the_app_and_the_doctor_ask_for_nothing_outside_the_path(devices, proxy):
    address, strays = proxy
    assert [finding.verdict for finding in await check_address(address)] == ["ok"] * 3
    player = await devices.tab(f"{address}/")
    await player.button("Play the computer").click()
    await player.move()
    await player.through_menu("Rules")
    await expect(player.app.get_by_role("article", name="How to play")).to_be_visible()
    assert urlsplit(player.page.url).path == "/sedma/"
    assert strays == []
