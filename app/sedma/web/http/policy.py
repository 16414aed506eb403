"""`GET /privacy`. It needs no sign-in, no script and no Redis."""

import base64
import hashlib
import re

from aiohttp import web

from sedma.privacy import policy

_WISH = re.compile(r"\s*([a-z]+)[\w-]*\s*(?:;\s*q=([01](?:\.\d*)?))?\s*")


def route(contact: str | None) -> web.RouteDef:
    pages = {language: policy.page(language, contact) for language in policy.LANGUAGES}
    style = base64.b64encode(hashlib.sha256(policy.style().encode()).digest()).decode()
    headers = {
        "Cache-Control": "no-cache",
        "Content-Security-Policy": f"default-src 'none'; style-src 'sha256-{style}'",
        "Referrer-Policy": "no-referrer",
        "Vary": "Accept-Language",
        "X-Content-Type-Options": "nosniff",
    }

    async def show(request: web.Request) -> web.Response:
        language = _best(request.query.get("lang", ""))
        language = language or _best(request.headers.get("Accept-Language", "")) or "en"
        return web.Response(text=pages[language], content_type="text/html", headers=headers)

    return web.get(policy.PATH, show)


def _best(wishes: str) -> str | None:
    """Our language that a list such as `de, sk-SK;q=0.9, en;q=0.8` likes most."""
    read = filter(None, map(_WISH.fullmatch, wishes.lower().split(",")))
    ours = [(wish[1], float(wish[2] or 1)) for wish in read if wish[1] in policy.LANGUAGES]
    language, weight = max(ours, key=lambda each: each[1], default=(None, 0))
    return language if weight else None
