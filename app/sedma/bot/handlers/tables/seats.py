"""The buttons under a table's message. Each names its table, and the change edits the message."""

from aiogram.types import CallbackQuery
from msgspec.structs import replace

from sedma.bot.client import toast
from sedma.bot.conversation import Conversation, player_of
from sedma.bot.messages.buttons import FillButton, SeatButton, SizeButton
from sedma.bot.messages.tables.messages import TableMessages
from sedma.bot.messages.tables.targets import Target
from sedma.bot.messages.texts import Texts
from sedma.protocol.refusal import RefusedError
from sedma.tables.rules.commands import Configure, Fill
from sedma.tables.service import Tables
from sedma.tables.table import Player, Table

_Button = SeatButton | SizeButton | FillButton


async def press(
    query: CallbackQuery,
    callback_data: _Button,
    conversation: Conversation,
    tables: Tables,
    table_messages: TableMessages,
) -> None:
    player, table = conversation.player or player_of(query.from_user), None
    try:
        table = await tables.load(callback_data.code)
        if query.inline_message_id:
            language = table.people[0].language if table.people else player.language
            await table_messages.post(table.code, Target(query.inline_message_id, language))
        answer = await _act(callback_data, player, table, tables, conversation.texts)
    except RefusedError as refusal:
        if refusal.reason == "unavailable":
            raise
        answer = _explain(refusal, callback_data, table, conversation.texts)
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
        rematch = await tables.rematch(player, table.code)
        return texts.plain("toast-rematch-offered") if rematch.kept else texts.plain("toast-seated")
    if table.ending:
        return texts.plain("toast-closed")
    if button.action == "join":
        await tables.join(player, table.code)
        return texts.plain("toast-seated")
    if button.action == "decline":
        await tables.decline(player.id, table.code)
        return (
            texts.plain("toast-declined")
            if table.kept_for(player.id)
            else texts.plain("toast-not-kept")
        )
    return await _leave(player, table, tables, texts)


async def _leave(player: Player, table: Table, tables: Tables, texts: Texts) -> str:
    if table.kept_for(player.id):
        await tables.decline(player.id, table.code)
        return texts.plain("toast-declined")
    table = await tables.leave(player.id, table.code)
    if table.cancelled:
        return texts.plain("toast-cancelled")
    return (
        texts.plain("toast-left")
        if table.seat_of(player.id) is None
        else texts.plain("toast-stood-in")
    )


def _explain(refusal: RefusedError, button: _Button, table: Table | None, texts: Texts) -> str:
    action = button.action if isinstance(button, SeatButton) else None
    match refusal.reason:
        case "table_full":
            return texts.plain("toast-kept") if table and table.kept else texts.plain("toast-full")
        case "no_such_table" | "table_closed":
            return texts.plain("toast-closed")
        case "too_many_tables":
            return texts.plain("too-many-tables")
        case "rate_limited":
            return texts.plain("toast-too-many-challenges")
        case "not_host" | "not_seated":
            return texts.plain("toast-not-seated") if action else texts.plain("toast-not-host")
        case _ if isinstance(button, SizeButton):
            return texts.plain("toast-no-resizing")
        case _ if action == "rematch":
            return texts.plain("toast-no-rematch")
        case _:
            return (
                texts.plain("toast-already-seated")
                if action == "decline"
                else texts.plain("toast-expired")
            )
