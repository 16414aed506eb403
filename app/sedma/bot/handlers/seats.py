"""The buttons under a table's message. Each names its table, and the change edits the message."""

from aiogram.types import CallbackQuery
from msgspec.structs import replace

from sedma.bot.client import toast
from sedma.bot.conversation import player_of
from sedma.bot.messages.buttons import FillButton, SeatButton, SizeButton
from sedma.bot.messages.table_messages import TableMessages
from sedma.bot.messages.targets import Target
from sedma.bot.messages.texts import Texts, texts_for
from sedma.protocol.refusal import RefusedError
from sedma.tables.rules.commands import Configure, Fill
from sedma.tables.service import Tables
from sedma.tables.table import Player, Table

_Button = SeatButton | SizeButton | FillButton


async def press(
    query: CallbackQuery,
    callback_data: _Button,
    tables: Tables,
    table_messages: TableMessages,
) -> None:
    player = player_of(query.from_user)
    texts = texts_for(player.language)
    try:
        table = await tables.load(callback_data.code)
        if query.inline_message_id:
            language = table.people[0].language if table.people else player.language
            await table_messages.post(table.code, Target(query.inline_message_id, language))
        answer = await _act(callback_data, player, table, tables, texts)
    except RefusedError as refusal:
        if refusal.reason == "unavailable":
            raise
        answer = _explain(refusal, callback_data, texts)
    await toast(query, answer)


async def _act(
    button: _Button, player: Player, table: Table, tables: Tables, texts: Texts
) -> str | None:
    if isinstance(button, SizeButton):
        setup = replace(table.setup, players=button.players)
        await tables.apply(table.code, Configure(player.id, setup))
        return None
    if isinstance(button, FillButton):
        await tables.apply(table.code, Fill(player.id, button.level))
        return texts.plain("toast-started")
    if button.action == "rematch":
        await tables.rematch(player, table.code)
        return texts.plain("toast-seated")
    if table.ending:
        return texts.plain("toast-closed")
    if button.action == "join":
        await tables.join(player, table.code)
        return texts.plain("toast-seated")
    table = await tables.leave(player.id, table.code)
    still_theirs = table.seat_of(player.id) is not None
    return texts.plain("toast-stood-in") if still_theirs else texts.plain("toast-left")


def _explain(refusal: RefusedError, button: _Button, texts: Texts) -> str:
    resizing = isinstance(button, SizeButton)
    match refusal.reason:
        case "table_full":
            return texts.plain("toast-full")
        case "no_such_table" | "table_closed":
            return texts.plain("toast-closed")
        case "too_many_tables":
            return texts.plain("too-many-tables")
        case "not_host" | "not_seated" if not isinstance(button, SeatButton):
            return texts.plain("toast-not-host")
        case "not_seated":
            return texts.plain("toast-not-seated")
        case _:
            return texts.plain("toast-no-resizing") if resizing else texts.plain("toast-expired")
