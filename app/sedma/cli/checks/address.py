"""Whether an address leads to Sedma: its health, its page and its socket."""

import re
from http import HTTPStatus
from urllib.parse import urljoin, urlsplit

import aiohttp

from sedma.cli.checks.finding import Finding, fail, ok

_SECONDS = 8
_PAGE_BYTES = 64 * 1024
CANNOT_WRITE = "is up, but cannot write to Redis. Start Redis, or give it memory or disk."
_FAILURES = (aiohttp.ClientError, OSError, ValueError)


async def check_address(base: str) -> list[Finding]:
    async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(_SECONDS)) as http:
        health = await _health(http, base)
        if health.verdict != "ok":
            return [health]
        return [health, await _page(http, base), await _socket(http, base)]


async def serves(url: str) -> bool:
    timeout = aiohttp.ClientTimeout(_SECONDS)
    try:
        async with aiohttp.request("GET", url, allow_redirects=False, timeout=timeout) as answer:
            return answer.status == HTTPStatus.OK
    except _FAILURES:
        return False


async def _health(http: aiohttp.ClientSession, base: str) -> Finding:
    try:
        async with http.get(f"{base}/healthz", allow_redirects=False) as answer:
            status, body = answer.status, await _beginning(answer)
    except aiohttp.ClientSSLError:
        advice = "has no trusted certificate. Give your proxy a full, current one for this name."
    except aiohttp.ClientConnectorDNSError:
        advice = "names an unknown host. Correct SEDMA_PUBLIC_URL, or add its DNS record."
    except _FAILURES:
        advice = "does not answer. Start `sedma serve`, and any proxy or tunnel in front of it."
    else:
        if status == HTTPStatus.OK and body.strip() == "ok":
            return ok("address", f"{base} answers.")
        if 300 <= status < 400:
            advice = "redirects, which Telegram forbids. Set SEDMA_PUBLIC_URL to the final address."
        elif status == HTTPStatus.SERVICE_UNAVAILABLE and body.startswith("Redis"):
            advice = CANNOT_WRITE
        else:
            advice = (
                f"answers {status}, but not as Sedma. "
                "Start `sedma serve`, and point this address at its PORT."
            )
            if path := urlsplit(base).path:
                advice += f" The proxy must take {path} off each request."
    return fail("address", f"{base} {advice}")


async def _page(http: aiohttp.ClientSession, base: str) -> Finding:
    missing = fail(
        "Mini App",
        "The page or its script is not served. Have the proxy pass every path under this "
        "address to Sedma; if it does, install Sedma again.",
    )
    try:
        async with http.get(f"{base}/", allow_redirects=False) as page:
            script = re.search(r'<script[^>]* src="(\.?/assets/[\w.-]+)"', await _beginning(page))
        if script is None:
            return missing
        async with http.get(urljoin(f"{base}/", script[1]), allow_redirects=False) as answer:
            if answer.status != HTTPStatus.OK:
                return missing
    except _FAILURES:
        return missing
    return ok("Mini App", "The page and its script are served.")


async def _socket(http: aiohttp.ClientSession, base: str) -> Finding:
    try:
        async with http.ws_connect(f"{base}/ws"):
            return ok("WebSocket", "/ws upgrades.")
    except _FAILURES:
        return fail(
            "WebSocket",
            "/ws does not upgrade. Have the proxy use HTTP/1.1 and pass the Upgrade and "
            "Connection headers.",
        )


async def _beginning(answer: aiohttp.ClientResponse) -> str:
    data = b""
    while chunk := await answer.content.read(_PAGE_BYTES - len(data)):
        data += chunk
    return data.decode(errors="replace")
