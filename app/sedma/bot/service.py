"""The bot as the server sees it: its routes, its start and stop, and its invitation links."""

import asyncio
import itertools
from collections.abc import Awaitable, Callable
from typing import Any

import structlog
from aiogram.exceptions import (
    TelegramAPIError,
    TelegramBadRequest,
    TelegramNotFound,
    TelegramUnauthorizedError,
)
from aiogram.types import Message, TelegramObject
from aiohttp import web

from sedma.bot.client import PASSING_FAILURES, make_client, pause_after
from sedma.bot.identity import Identity, recall, remember
from sedma.bot.messages.links import Links
from sedma.bot.outbox import Outbox
from sedma.bot.profile import is_private_start, publish_profile, translate_menu_button
from sedma.bot.updates import webhook
from sedma.bot.updates.inbox import Inbox
from sedma.bot.updates.polling import poll
from sedma.bot.wiring import wire
from sedma.runtime.errors import SetupError
from sedma.runtime.settings import Settings
from sedma.runtime.tasks import Tasks
from sedma.services import Services
from sedma.store.keys import key
from sedma.store.lease import Lease

log = structlog.get_logger()

# How long the server's start waits for Telegram.
_START_SECONDS = 5.0
# How often a worker asks whether it is its turn to poll.
_POLL_AGAIN_SECONDS = 0.5


class TelegramBot:
    def __init__(self, settings: Settings, services: Services) -> None:
        if settings.bot_token is None or settings.public_url is None:
            raise SetupError("The bot needs both BOT_TOKEN and SEDMA_PUBLIC_URL: set them.")
        token = settings.bot_token.get_secret_value()
        self._public_url = settings.public_url.rstrip("/")
        self._by_webhook = settings.updates == "webhook"
        self._secret = (
            settings.webhook_secret.get_secret_value()
            if settings.webhook_secret
            else webhook.derive_secret(token)
        )
        self._client = make_client(token, settings.telegram_api)
        self._store = services.worker.store
        self._tasks = Tasks()
        duty, seconds = f"polling-{self._client.id}", services.worker.timings.lease_seconds
        self._polling = Lease(self._store, key(duty, "lease", duty), seconds)
        self._links: Links | None = None
        self._outbox = Outbox(self._client, services.worker)
        dispatcher = wire(self._client, services, self._outbox, lambda: self._links)
        dispatcher.message.middleware(self._translate_menu)
        self._inbox = Inbox(self._client, dispatcher, services.worker)
        services.invitation_link = self.invitation_link

    def routes(self) -> list[web.RouteDef]:
        return [webhook.route(self._inbox, self._secret)] if self._by_webhook else []

    def invitation_link(self, code: str) -> str | None:
        """None until Telegram has told this worker, or an earlier one, the bot's username."""
        return self._links.invitation(code) if self._links else None

    async def start(self) -> None:
        """Raise SetupError for a wrong setting. If Telegram is away, go on in the background."""
        if identity := await recall(self._store, self._client.id):
            self._adopt(identity)
        first_try: asyncio.Future[SetupError | None] = asyncio.Future()
        self._tasks.spawn(self._run(first_try))
        await asyncio.wait([first_try], timeout=_START_SECONDS)
        if not first_try.done():
            first_try.cancel()
            log.warning("Telegram is slow to answer; the bot starts when it does")
        elif error := first_try.result():
            await self.stop()
            raise error

    async def stop(self) -> None:
        """The webhook stays set: other workers may serve it, and Telegram keeps what waits."""
        await self._tasks.close()
        await self._inbox.close()
        await self._outbox.stop()
        if not self._by_webhook:
            await self._polling.release()
        await self._client.session.close()

    def _adopt(self, identity: Identity) -> Links:
        self._links = Links(self._public_url, identity.username, identity.has_main_app)
        return self._links

    async def _translate_menu(
        self,
        handler: Callable[[TelegramObject, dict[str, Any]], Awaitable[Any]],
        event: TelegramObject,
        data: dict[str, Any],
    ) -> Any:
        if self._links and isinstance(event, Message) and is_private_start(event):
            self._tasks.spawn(translate_menu_button(self._client, self._links, event))
        return await handler(event, data)

    async def _run(self, first_try: asyncio.Future[SetupError | None]) -> None:
        links = await self._keep_connecting(first_try)
        log.info("bot is running", username=links.username, webhook=self._by_webhook)
        if not self._by_webhook:
            self._tasks.every(_POLL_AGAIN_SECONDS, self._poll)
        await self._keep_publishing(links, first_try)

    async def _poll(self) -> None:
        await self._polling.while_held(lambda: poll(self._client, self._inbox))

    async def _keep_connecting(self, first_try: asyncio.Future[SetupError | None]) -> Links:
        failures = 0
        while True:
            try:
                return await self._connect()
            except SetupError as error:
                if not _settle(first_try, error):
                    log.error(str(error))
                pause = pause_after(error, failures)
            except TelegramAPIError as error:
                _settle(first_try, None)
                log.warning("cannot reach Telegram; trying again", error=error.message)
                pause = pause_after(error, failures)
            failures += 1
            await asyncio.sleep(pause)

    async def _connect(self) -> Links:
        try:
            me = await self._client.me()
        except (TelegramUnauthorizedError, TelegramNotFound):
            raise SetupError(
                "Telegram rejected BOT_TOKEN: copy the bot's current token from @BotFather."
            ) from None
        identity = Identity(me.username or "", bool(me.has_main_web_app))
        links = self._adopt(identity)
        await remember(self._store, self._client.id, identity)
        self._inbox.open()
        if self._by_webhook:
            await self._set_webhook()
        else:
            await self._client.delete_webhook()
        return links

    async def _set_webhook(self) -> None:
        try:
            await self._client.set_webhook(
                self._public_url + webhook.PATH,
                secret_token=self._secret,
                allowed_updates=self._inbox.kinds,
            )
        except TelegramBadRequest as error:
            raise SetupError(
                f"Telegram refused the webhook ({error.message}): "
                "correct SEDMA_PUBLIC_URL, or set SEDMA_UPDATES=polling."
            ) from None

    async def _keep_publishing(
        self, links: Links, first_try: asyncio.Future[SetupError | None]
    ) -> None:
        for failures in itertools.count():
            try:
                await publish_profile(self._client, links)
                return
            except PASSING_FAILURES as error:
                log.warning("cannot set the bot's menu; trying again", error=error.message)
                pause = pause_after(error, failures)
            except TelegramAPIError as error:
                log.error(
                    "Telegram refused the bot's menu: check SEDMA_PUBLIC_URL.", error=error.message
                )
                return
            finally:
                _settle(first_try, None)
            await asyncio.sleep(pause)


def _settle(first_try: asyncio.Future[SetupError | None], outcome: SetupError | None) -> bool:
    """Tell `start` how it went. False if it no longer waits."""
    if first_try.done():
        return False
    first_try.set_result(outcome)
    return True
