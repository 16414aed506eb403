"""Connects the bot's conversation to the rest of the server."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeVar

from aiogram import Bot, Dispatcher
from aiogram.types import TelegramObject

from sedma.bot import handlers
from sedma.bot.messages.links import Links
from sedma.bot.messages.quick_messages import CheckPlace, QuickMessages
from sedma.bot.messages.sharing import prepare_daily_share, prepare_share
from sedma.bot.messages.table_messages import TableMessages
from sedma.bot.messages.turn_notice import tell_of_turn
from sedma.bot.outbox import Outbox
from sedma.bot.updates.limits import Limits
from sedma.matchmaking.jobs import PlaceLapsed, PlayerMatched
from sedma.protocol.refusal import RefusedError
from sedma.runtime import clock
from sedma.services import Services
from sedma.store.jobs import Job
from sedma.tables.jobs import TableChanged, TurnWaiting

_WAIT_FOR_LINKS = 5 * clock.SECOND

_J = TypeVar("_J", bound=Job)


def wire(
    client: Bot, services: Services, outbox: Outbox, get_links: Callable[[], Links | None]
) -> Dispatcher:
    table_messages = TableMessages(services, outbox)
    quick_messages = QuickMessages(services, outbox)
    limits = Limits(services.worker.store)

    def consume(kind: type[_J], handler: Callable[[_J, Links], Awaitable[None]]) -> None:
        async def run(job: _J) -> None:
            if links := get_links():
                await handler(job, links)
            else:
                await services.worker.jobs.add("bot", job, clock.now() + _WAIT_FOR_LINKS)

        services.worker.jobs.on(kind, bot=run)

    async def erase(player_id: str) -> None:
        if player_id.isdecimal():  # A guest has no chat.
            await table_messages.forget(player_id)
            await quick_messages.forget(player_id)
            await limits.forget(player_id)
            await outbox.forget(int(player_id))

    async def move_standings(old: int, new: int) -> None:
        await services.profiles.groups.migrate(str(old), str(new))
        await services.daily.groups.migrate(str(old), str(new))

    async def provide_links(
        handler: Callable[[TelegramObject, dict[str, Any]], Awaitable[Any]],
        event: TelegramObject,
        data: dict[str, Any],
    ) -> Any:
        if (links := get_links()) is None:
            raise RefusedError("unavailable", "Telegram has not told the bot its name")
        return await handler(event, data | {"links": links})

    consume(TableChanged, lambda job, links: table_messages.refresh(job.code, links))
    consume(TurnWaiting, partial(tell_of_turn, services.tables, outbox))
    consume(CheckPlace, quick_messages.check)
    consume(PlayerMatched, quick_messages.tell_of_match)
    consume(PlaceLapsed, quick_messages.tell_of_lapse)
    outbox.on_migration(move_standings)
    services.erasers.append(erase)
    services.prepare_share = partial(prepare_share, client, get_links)
    services.prepare_daily_share = partial(prepare_daily_share, client, get_links)

    dispatcher = Dispatcher(
        disable_fsm=True,
        services=services,
        tables=services.tables,
        outbox=outbox,
        limits=limits,
        table_messages=table_messages,
        quick_messages=quick_messages,
    )
    dispatcher.update.outer_middleware(provide_links)
    handlers.register(dispatcher, limits)
    return dispatcher
