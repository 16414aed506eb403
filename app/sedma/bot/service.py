"""The bot as the server sees it: its parts, its routes, its start and its stop."""

import asyncio
import itertools
from collections.abc import Awaitable, Callable

import structlog
from aiogram import Dispatcher
from aiogram.exceptions import (
    TelegramAPIError,
    TelegramBadRequest,
    TelegramNotFound,
    TelegramUnauthorizedError,
)
from aiohttp import web

from sedma.admin.moderation.jobs import Decided
from sedma.bot import handlers
from sedma.bot.client import PASSING_FAILURES, make_client, pause_after
from sedma.bot.evenings.messages import EveningMessages
from sedma.bot.menu import publish_menu, translate_on_start
from sedma.bot.messages import sharing
from sedma.bot.messages.alert_messages import AlertMessages
from sedma.bot.messages.call_messages import CallMessages
from sedma.bot.messages.decision_messages import DecisionMessages
from sedma.bot.messages.deep_links import DeepLinks, Identity
from sedma.bot.messages.quick_messages import CheckPlace, QuickMessages
from sedma.bot.messages.tables.messages import TableMessages
from sedma.bot.outbox import Outbox
from sedma.bot.roles import role_in
from sedma.bot.updates import webhook
from sedma.bot.updates.limits import Limits
from sedma.bot.updates.polling import finish_polled, poll
from sedma.bot.updates.processor import UpdateProcessor
from sedma.evenings.evening import Evening
from sedma.evenings.jobs import EveningChanged, EveningEnded
from sedma.matchmaking.jobs import PlaceLapsed, PlayerMatched
from sedma.protocol.admin.status import OutboxDepth
from sedma.protocol.daily import Progress
from sedma.runtime.errors import SetupError
from sedma.runtime.settings import Settings
from sedma.runtime.tasks import Tasks
from sedma.services import BotInterface, Role, Services
from sedma.store.jobs import Jobs
from sedma.store.keys import key
from sedma.store.lease import Lease
from sedma.tables.jobs import TableChanged
from sedma.tables.table import Player, Table

log = structlog.get_logger()

_FirstTry = asyncio.Future[SetupError | None]


class TelegramBot(BotInterface):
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
        worker = services.worker
        self._services = services
        self._owners = settings.owners
        self._has_metrics = settings.metrics_port is not None
        self._timings = worker.timings
        self._client = make_client(token, settings.telegram_api, worker.timings.answer_seconds)
        self._tasks = Tasks()
        duty = f"polling-{self._client.id}"
        self._polling = Lease(worker.store, key(duty, "lease", duty), worker.timings.lease_seconds)
        self._links = DeepLinks(self._public_url, worker.store, self._client.id)
        self._outbox = Outbox(self._client, worker, services.migrate)
        self._limits = Limits(worker.store, self._tasks)
        self._table_messages = TableMessages(services, self._outbox, self._links)
        self._evening_messages = EveningMessages(services, self._outbox, self._links)
        self._quick_messages = QuickMessages(services, self._outbox, self._links)
        self.alert_messages = AlertMessages(self._client, services, self._links, settings.owners)
        services.calls.write_through(
            CallMessages(worker.store, services.groups, self._outbox, self._links)
        )
        self._processor = UpdateProcessor(self._client, self._dispatcher(), worker)
        self._take_on_jobs(worker.jobs)

    def routes(self) -> list[web.RouteDef]:
        seconds = self._timings.webhook_body_seconds
        return [webhook.route(self._processor, self._secret, seconds)] if self._by_webhook else []

    def invitation_link(self, code: str) -> str | None:
        """None until Telegram has told this worker, or an earlier one, the bot's username."""
        return self._links.start(code) if self._links.identity else None

    async def prepare_share(self, player: Player, subject: Table | Progress) -> str | None:
        return await sharing.prepare(self._client, self._links, player, subject)

    async def prepare_evening_share(self, player: Player, evening: Evening) -> str | None:
        return await sharing.prepare(self._client, self._links, player, evening)

    async def role(self, chat: str, player_id: str) -> Role:
        if not player_id.isdecimal():  # A guest is in no group.
            return "outsider"
        chat_id = await self._outbox.current_chat(int(chat))
        return await role_in(self._client, chat_id, int(player_id))

    async def outbox_depth(self) -> OutboxDepth:
        return await self._outbox.depth()

    async def forget(self, player_id: str) -> None:
        if player_id.isdecimal():  # A guest has no chat.
            await self._table_messages.forget(player_id)
            await self._quick_messages.forget(player_id)
            await self._limits.forget(player_id)
            await self._outbox.forget(int(player_id))

    async def start(self) -> None:
        """Raise SetupError for a wrong setting. If Telegram is away, go on in the background."""
        await self._links.recall()
        if self._has_metrics:
            self._tasks.every(self._timings.outbox_depth_seconds, self._outbox.measure)
        first_try = _FirstTry()
        self._tasks.spawn(self._run(first_try))
        await asyncio.wait([first_try], timeout=self._timings.bot_start_seconds)
        if not first_try.done():
            first_try.cancel()
            log.warning("Telegram is slow to answer; the bot starts when it does")
        elif error := first_try.result():
            await self.stop()
            raise error

    async def stop(self) -> None:
        """The webhook stays set: other workers may serve it, and Telegram keeps what waits."""
        await self._tasks.close()
        await self._processor.close()
        await self._outbox.stop()
        if not self._by_webhook:
            await self._polling.release()
        await self._client.session.close()

    def _dispatcher(self) -> Dispatcher:
        services = self._services
        dispatcher = Dispatcher(
            disable_fsm=True,
            tables=services.tables,
            players=services.players,
            groups=services.groups,
            calls=services.calls,
            queue=services.queue,
            daily=services.daily,
            challenges=services.challenges,
            evenings=services.evenings,
            owners=self._owners,
            worker=services.worker,
            timings=self._timings,
            tasks=self._tasks,
            links=self._links,
            outbox=self._outbox,
            limits=self._limits,
            table_messages=self._table_messages,
            evening_messages=self._evening_messages,
            quick_messages=self._quick_messages,
            set_listed=services.set_listed,
            forget_player=self._forget_everywhere,
        )
        handlers.register(dispatcher, self._limits)
        dispatcher.message.middleware(translate_on_start)
        return dispatcher

    def _take_on_jobs(self, jobs: Jobs) -> None:
        jobs.on(TableChanged, bot=lambda job: self._table_messages.refresh(job.code))
        jobs.on(EveningChanged, bot=lambda job: self._evening_messages.refresh(job.code))
        jobs.on(EveningEnded, podium=lambda job: self._evening_messages.send_podium(job.code))
        jobs.on(CheckPlace, bot=self._quick_messages.check)
        jobs.on(PlayerMatched, bot=self._quick_messages.tell_of_match)
        jobs.on(PlaceLapsed, bot=self._quick_messages.tell_of_lapse)
        decisions = DecisionMessages(self._services, self._outbox, self._quick_messages)
        jobs.on(Decided, bot=decisions.tell)

    async def _forget_everywhere(self, player_id: str) -> None:
        # The bot first too, or the seats and the place that they give up would write to their chat.
        for part in (self, self._services, self):
            await part.forget(player_id)

    async def _run(self, first_try: _FirstTry) -> None:
        await _keep_trying(self._connect, first_try)
        if not self._by_webhook:
            self._tasks.every(self._timings.poll_turn_seconds, self._poll)
        else:
            self._tasks.spawn(finish_polled(self._processor, self._services.worker))
        await _keep_trying(self._publish_menu, first_try)
        _settle(first_try, None)

    async def _poll(self) -> None:
        await self._polling.while_held(lambda: poll(self._processor, self._services.worker))

    async def _connect(self) -> None:
        try:
            me = await self._client.me()
        except (TelegramUnauthorizedError, TelegramNotFound):
            raise SetupError(
                "Telegram rejected BOT_TOKEN: copy the bot's current token from @BotFather."
            ) from None
        await self._links.remember(Identity(me.username or "", bool(me.has_main_web_app)))
        self._processor.open()
        if self._by_webhook:
            await self._set_webhook()
        else:
            await self._client.delete_webhook()
        log.info("bot is running", username=me.username, webhook=self._by_webhook)

    async def _set_webhook(self) -> None:
        try:
            await self._client.set_webhook(
                self._public_url + webhook.PATH,
                secret_token=self._secret,
                allowed_updates=self._processor.kinds,
            )
        except TelegramBadRequest as error:
            raise SetupError(
                f"Telegram refused the webhook ({error.message}): "
                "correct SEDMA_PUBLIC_URL, or set SEDMA_UPDATES=polling."
            ) from None

    async def _publish_menu(self) -> None:
        try:
            await publish_menu(self._client, self._links)
        except PASSING_FAILURES:
            raise
        except TelegramAPIError as error:
            log.error(
                "Telegram refused the bot's menu: check SEDMA_PUBLIC_URL.", error=error.message
            )


async def _keep_trying(step: Callable[[], Awaitable[None]], first_try: _FirstTry) -> None:
    for failures in itertools.count():
        try:
            await step()
            return
        except (SetupError, TelegramAPIError) as error:
            if isinstance(error, TelegramAPIError):
                _settle(first_try, None)
                log.warning("cannot reach Telegram; trying again", error=error.message)
            elif not _settle(first_try, error):
                log.error(str(error))
            await asyncio.sleep(pause_after(error, failures))


def _settle(first_try: _FirstTry, outcome: SetupError | None) -> bool:
    """Tell `start` how it went. False if it no longer waits."""
    if first_try.done():
        return False
    first_try.set_result(outcome)
    return True
