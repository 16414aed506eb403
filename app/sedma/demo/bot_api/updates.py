"""How updates reach the bot: by long polling, or by webhook with redelivery."""

import asyncio
import itertools
import operator
import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from ssl import SSLContext
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import aiohttp

from sedma.demo.bot_api import recent
from sedma.demo.bot_api.changes import Changes
from sedma.demo.bot_api.errors import ApiError, Json, require

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
_LIFETIMES = {"inline_query": 30, "callback_query": 150, "chosen_inline_result": 600}


class _Pending(NamedTuple):
    update: Json
    expires: float


def _kind(update: Json) -> str:
    return next(name for name in update if name != "update_id")


def _queue(update: Json) -> object:
    """The chat that it comes from, or else the user."""
    content = update[_kind(update)]
    return (content.get("chat") or content.get("from") or {}).get("id")


class Updates:
    def __init__(self, now: Callable[[], float], changes: Changes, first_id: int) -> None:
        self.pending: list[_Pending] = []
        self.allowed: list[str] = []
        self.ports = {None, 80, 88, 443, 8443}  # that a webhook may use
        self.webhook_url = ""
        self.secret: str | None = None
        self.statuses: list[int | None] = []  # of each webhook delivery; None when nothing answered
        self._now = now
        self._changes = changes
        self._ids = itertools.count(first_id)
        self._poller: object = None
        self._origin = ""
        self._trust: SSLContext | None = None
        self._delivery: asyncio.Task[None] | None = None
        self._last_error: Json = {}

    def make(self, **content: Any) -> Json:
        """Number an update without sending it."""
        return {"update_id": next(self._ids), **content}

    def push(self, update: Json) -> Json:
        """Send an update. Pushing it again is a redelivery."""
        if not self.allowed or _kind(update) in self.allowed:
            expires = self._now() + _LIFETIMES.get(_kind(update), 86400)
            recent.append(self.pending, _Pending(update, expires))
        self._changes.announce()
        return update

    async def confirmed(self) -> None:
        """Wait until the bot has confirmed every update."""
        await self._changes.until(lambda: not self._due())

    def _due(self) -> list[Json]:
        self.pending = [each for each in self.pending if each.expires > self._now()]
        return [each.update for each in self.pending]

    def _keep(self, wanted: Callable[[Json], bool]) -> None:
        self.pending = [each for each in self.pending if wanted(each.update)]
        self._changes.announce()

    async def get(self, params: Json) -> list[Json]:
        self._refuse_polling_beside_a_webhook()
        self.allowed = params.get("allowed_updates", self.allowed)
        self._poller = poller = object()
        self._keep(lambda update: update["update_id"] >= params.get("offset", 0))
        with suppress(TimeoutError):
            await self._changes.until(
                lambda: bool(self._due()) or self._poller is not poller, params.get("timeout", 0)
            )
        self._refuse_polling_beside_a_webhook()
        if self._poller is not poller:
            raise ApiError(
                409,
                "Conflict: terminated by other getUpdates request; "
                "make sure that only one bot instance is running",
            )
        return self._due()[: params.get("limit", 100)]

    def _refuse_polling_beside_a_webhook(self) -> None:
        if self.webhook_url:
            raise ApiError(
                409,
                "Conflict: can't use getUpdates method while webhook is active; "
                "use deleteWebhook to delete the webhook first",
            )

    def set_webhook(self, params: Json) -> bool:
        url, secret = params.get("url", ""), params.get("secret_token")
        if url:
            parts = urlsplit(url)
            require(
                parts.scheme == "https", "bad webhook: An HTTPS URL must be provided for webhook"
            )
            require(
                parts.port in self.ports,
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

    def webhook_info(self) -> Json:
        return {
            "url": self.webhook_url,
            "has_custom_certificate": False,
            "pending_update_count": len(self._due()),
            "allowed_updates": self.allowed,
            **self._last_error,
        }

    def deliver_to(self, origin: str, trust: SSLContext | None = None) -> None:
        """Deliver the webhook's path to this local server; its public host is never contacted."""
        if urlsplit(origin).hostname != "127.0.0.1":
            raise ValueError("the stand-in delivers only to 127.0.0.1")
        self._origin, self._trust = origin.rstrip("/"), trust
        self._delivery = self._delivery or asyncio.create_task(self._deliver())

    async def post(self, update: Json | bytes, *, secret: str | None = None) -> int | None:
        """Post an update, or raw bytes, to the webhook once. Return the status, or None."""
        url = self._origin + urlsplit(self.webhook_url).path
        secret = self.secret if secret is None else secret
        headers = {SECRET_HEADER: secret} if secret else {}
        body: Json = {"data": update} if isinstance(update, bytes) else {"json": update}
        try:
            async with aiohttp.request(
                "POST", url, headers=headers, allow_redirects=False, ssl=self._trust or True, **body
            ) as response:
                return response.status
        except aiohttp.ClientError:
            return None

    async def _deliver(self) -> None:
        """An update that is not taken comes again, and holds back only its own chat's."""
        pause = 0.02
        held: set[object] = set()
        while True:
            await self._changes.until(lambda: self.webhook_url and self._due(), None)
            update = next((each for each in self._due() if _queue(each) not in held), None)
            if update is None:
                await asyncio.sleep(pause)
                pause = min(pause * 2, 0.5)
                held.clear()
            elif await self._is_taken(update):
                self._keep(partial(operator.is_not, update))
                pause = 0.02
            else:
                held.add(_queue(update))

    async def _is_taken(self, update: Json) -> bool:
        status = await self.post(update)
        recent.append(self.statuses, status)
        if status and 200 <= status < 300:
            return True
        self._last_error = {
            "last_error_date": int(self._now()),
            "last_error_message": (
                f"Wrong response from the webhook: {status}" if status else "Connection refused"
            ),
        }
        return False

    async def close(self) -> None:
        self._poller = None
        self._changes.announce()
        if self._delivery:
            self._delivery.cancel()
            await asyncio.wait([self._delivery])
