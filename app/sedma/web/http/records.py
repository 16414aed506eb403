"""The route that downloads a match's record."""

from aiohttp import web

from sedma.coach.service import Coach
from sedma.store.client import UNAVAILABLE


def download_route(coach: Coach) -> web.RouteDef:
    """Telegram's web view saves only what it can fetch from a URL, and sends no sign-in."""

    async def record(request: web.Request) -> web.Response:
        try:
            body = await coach.links.download(request.match_info["token"])
        except UNAVAILABLE:
            raise web.HTTPServiceUnavailable from None
        if body is None:
            raise web.HTTPNotFound
        headers = {
            "Content-Disposition": f'attachment; filename="{request.match_info["name"]}"',
            "Access-Control-Allow-Origin": "https://web.telegram.org",
            "Cache-Control": "no-store",
            "X-Content-Type-Options": "nosniff",
        }
        return web.Response(body=body + b"\n", content_type="application/json", headers=headers)

    return web.get(r"/records/{token}/{name:sedma-[0-9-]{1,20}\.json}", record)
