"""Inline mode: an invitation from any chat."""

from functools import partial

from aiogram.types import (
    ChosenInlineResult,
    InlineQuery,
    InlineQueryResultsButton,
    InlineQueryResultUnion,
)

from sedma.bot.client import try_once
from sedma.bot.conversation import arriving, player_of
from sedma.bot.handlers.tables.invitations import table_named
from sedma.bot.messages.buttons import SIZES
from sedma.bot.messages.deep_links import DeepLinks
from sedma.bot.messages.sharing import invitation
from sedma.bot.messages.tables.messages import TableMessages
from sedma.bot.messages.tables.targets import Target
from sedma.bot.messages.texts import texts_for
from sedma.bot.reading.sizes import size_in
from sedma.bot.updates.limits import Limits
from sedma.calls.service import Calls
from sedma.players.service import Players
from sedma.tables.service import Tables
from sedma.tables.table import Setup

# The start parameters with which inline mode asks the bot to explain why it offers nothing.
NO_ROOM = "no-room"
NO_OFFERS = "no-offers"


async def offer(
    query: InlineQuery,
    tables: Tables,
    players: Players,
    calls: Calls,
    limits: Limits,
    links: DeepLinks,
) -> None:
    host = await arriving(query.from_user, players, calls)
    # A cached answer would send two chats, or two hosts, to one table.
    answer = partial(query.answer, cache_time=0, is_personal=True)
    if not await limits.may_offer(host.id):
        label = texts_for(host.language).plain("inline-no-offers")
        why = InlineQueryResultsButton(text=label, start_parameter=NO_OFFERS)
        limits.refuse(host.id, answer([], button=why))
        return
    results: list[InlineQueryResultUnion] = []
    button = None
    if await tables.has_room(host.id):
        wanted = size_in(query.query)
        for size in [wanted] if wanted else SIZES:
            code = await tables.invite(host, Setup(size))
            results.append(invitation(host, code, size, links))
    else:
        label = texts_for(host.language).plain("inline-no-room")
        button = InlineQueryResultsButton(text=label, start_parameter=NO_ROOM)
    await try_once(answer(results, button=button))


async def chosen(
    result: ChosenInlineResult, tables: Tables, calls: Calls, table_messages: TableMessages
) -> None:
    table = await table_named(tables, result.result_id)
    if table and result.inline_message_id:
        host = player_of(result.from_user, await calls.language(str(result.from_user.id)))
        target = Target(result.inline_message_id, host.language)
        await table_messages.post(table.code, target)
