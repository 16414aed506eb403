"""How updates reach the bot: by long polling, or by webhook with redelivery."""

import asyncio
import itertools
import re
import time
from urllib.parse import urlsplit

import aiohttp

from tests.support.bot_api.checks import ApiError, require

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
_LIFETIMES = {"inline_query": 30, "callback_query": 150, "chosen_inline_result": 600}


async def until(condition, seconds=30):
    """Wait for `condition()` to be true, and return its value."""
    async with asyncio.timeout(seconds):
        while not (value := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.005)
    return value


def _kind(update):
    return next(name for name in update if name != "update_id")


class Updates:
    def __init__(self, now):
        self.pending = []
        self.allowed = []
        self.webhook_url = ""
        self.secret = None
        self.statuses = []  # of each webhook delivery; None when nothing answered
        self._now = now
        self._expiry = {}
        self._ids = itertools.count(700_001)
        self._poller = None
        self._origin = None
        self._courier = None
        self._last_error = {}

    def make(self, **content):
        """Number an update without sending it."""
        return {"update_id": next(self._ids), **content}

    def push(self, update):
        """Send an update. Pushing it again is a redelivery."""
        if not self.allowed or _kind(update) in self.allowed:
            self._expiry[update["update_id"]] = self._now() + _LIFETIMES.get(_kind(update), 86400)
            self.pending.append(update)
        return update

    async def confirmed(self):
        """Wait until the bot has confirmed every update."""
        await until(lambda: not self._due())

    def _due(self):
        self.pending = [u for u in self.pending if self._expiry[u["update_id"]] > self._now()]
        return self.pending

    async def get(self, params):
        self._refuse_polling_beside_a_webhook()
        self.allowed = params.get("allowed_updates", self.allowed)
        self.pending = [u for u in self.pending if u["update_id"] >= params.get("offset", 0)]
        self._poller = poller = object()
        end = time.monotonic() + params.get("timeout", 0)
        await until(
            lambda: self._due() or self._poller is not poller or time.monotonic() >= end, None
        )
        self._refuse_polling_beside_a_webhook()
        if self._poller is not poller:
            raise ApiError(
                409,
                "Conflict: terminated by other getUpdates request; "
                "make sure that only one bot instance is running",
            )
        return self.pending[: params.get("limit", 100)]

    def _refuse_polling_beside_a_webhook(self):
        if self.webhook_url:
            raise ApiError(
                409,
                "Conflict: can't use getUpdates method while webhook is active; "
                "use deleteWebhook to delete the webhook first",
            )

    def set_webhook(self, params):
        url, secret = params.get("url", ""), params.get("secret_token")
        if url:
            parts = urlsplit(url)
            require(
                parts.scheme == "https", "bad webhook: An HTTPS URL must be provided for webhook"
            )
            require(
                parts.port in (None, 80, 88, 443, 8443),
                "bad webhook: Webhook can be set up only on ports 80, 88, 443 or 8443",
            )
            self._poller = None
        require(
            secret is None or re.fullmatch(r"[A-Za-z0-9_-]{1,256}", secret),
            "secret token contains unallowed characters",
        )
        self.webhook_url, self.secret = url, secret
        self.allowed = params.get("allowed_updates", self.allowed)
        if params.get("drop_pending_updates"):
            self.pending = []
        return True

    def webhook_info(self):
        return {
            "url": self.webhook_url,
            "has_custom_certificate": False,
            "pending_update_count": len(self._due()),
            "allowed_updates": self.allowed,
            **self._last_error,
        }

    def deliver_to(self, origin):
        """Deliver the webhook's path to this local server; its public host is never contacted."""
        if urlsplit(origin).hostname != "127.0.0.1":
            raise ValueError("the stand-in delivers only to 127.0.0.1")
        self._origin = origin.rstrip("/")
        self._courier = self._courier or asyncio.create_task(self._deliver())

    async def post(self, update, *, secret=None):
        """Post an update, or raw bytes, to the webhook once. Return the status, or None."""
        url = self._origin + urlsplit(self.webhook_url).path
        secret = self.secret if secret is None else secret
        headers = {SECRET_HEADER: secret} if secret else {}
        body = {"data": update} if isinstance(update, bytes) else {"json": update}
        try:
            async with aiohttp.request(
                "POST", url, headers=headers, allow_redirects=False, **body
            ) as response:
                return response.status
        except aiohttp.ClientError:
            return None

    async def _deliver(self):
        pause = 0.02
        while True:
            update = (await until(lambda: self.webhook_url and self._due(), None))[0]
            status = await self.post(update)
            self.statuses.append(status)
            if status and 200 <= status < 300:
                self.pending = [u for u in self.pending if u is not update]
                pause = 0.02
                continue
            self._last_error = {
                "last_error_date": int(self._now()),
                "last_error_message": (
                    f"Wrong response from the webhook: {status}" if status else "Connection refused"
                ),
            }
            await asyncio.sleep(pause)
            pause = min(pause * 2, 0.5)

    async def close(self):
        self._poller = None
        if self._courier:
            self._courier.cancel()
            await asyncio.wait([self._courier])
