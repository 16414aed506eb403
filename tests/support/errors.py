"""Errors as a phone reports them, and as an owner then sees them."""

import asyncio

from sedma.admin.errors.occurrence import Description, Occurrence
from tests.support.sockets import PATIENCE

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 15_4 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148"
ANDROID = "Mozilla/5.0 (Linux; Android 9; wv) AppleWebKit/537.36 Version/4.0 Chrome/87.0.4280.141"
REPORT = {
    "kind": "TypeError",
    "message": "Cannot read properties of null reading …",
    "places": ["chunk-BBBBBBBB.js:1:2345", "app-AAAAAAAA.js:1:20"],
    "release": "app-AAAAAAAA",
    "platform": "ios",
}


async def post_report(http, url, user_agent=IPHONE, **changes):
    headers = {"User-Agent": user_agent}
    async with http.post(f"{url}/errors", json=REPORT | changes, headers=headers) as response:
        return response.status


async def groups_when(owner, total):
    """The groups on the owner's page, once they count so many errors."""
    async with asyncio.timeout(PATIENCE):
        while True:
            groups = (await owner.ask("admin_errors")).get("groups", [])
            if sum(group["count"] for group in groups) >= total:
                assert sum(group["count"] for group in groups) == total
                return groups
            await asyncio.sleep(0.03)


def occurrence(message="it broke", source="server", platform="Linux"):
    return Occurrence(source, Description("KeyError", message), "", "0.1.0+0", platform)
