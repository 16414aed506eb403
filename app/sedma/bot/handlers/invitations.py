"""Opening a table with /play, and following an invitation with /start CODE."""

from aiogram import F, Router
from aiogram.filters import Command, CommandObject
from aiogram.types import Message

from sedma.bot.conversation import Conversation
from sedma.bot.receipts import Receipt
from sedma.tables.codes import spoken
from sedma.tables.refusal import RefusedError
from sedma.tables.service import Tables
from sedma.tables.table import Setup, Table


def router() -> Router:
    invitations = Router(name="invitations")
    invitations.message.register(_invite, Command("play", ignore_case=True))
    invitations.message.register(_follow, Command("start", ignore_case=True, magic=F.args))
    return invitations


async def _invite(
    message: Message, conversation: Conversation, tables: Tables, receipt: Receipt
) -> None:
    host = conversation.player
    if host is None:
        await conversation.say("anonymous-host")
        return

    async def open_table() -> str:
        return (await tables.create(host, Setup(players=2))).code

    try:
        code = await receipt.once("table", open_table)
    except RefusedError as refusal:
        if refusal.reason != "too_many_tables":
            raise
        await conversation.say("too-many-tables", conversation.keyboards.home())
        return
    keyboard = conversation.keyboards.invitation(code)
    await conversation.say("invitation", keyboard, name=host.name, code=spoken(code))


async def _follow(
    message: Message, command: CommandObject, conversation: Conversation, tables: Tables
) -> None:
    """Show the way to a table. The seat is taken in the app, so no game starts without them."""
    table = await _find(tables, command.args or "")
    if table is None:
        await conversation.say("table-unknown", conversation.keyboards.home())
        return
    player, code = conversation.player, spoken(table.code)
    seated = player and table.seat_of(player.id) is not None
    if table.phase == "finished":
        await conversation.say("table-closed", conversation.keyboards.home(), code=code)
    elif seated:
        await conversation.say("table-yours", conversation.keyboards.table(table.code), code=code)
    elif table.phase == "waiting":
        await conversation.say("table-waiting", conversation.keyboards.table(table.code), code=code)
    else:
        await conversation.say("table-full", conversation.keyboards.home(), code=code)


async def _find(tables: Tables, text: str) -> Table | None:
    try:
        return await tables.load(text)
    except RefusedError as refusal:
        if refusal.reason != "no_such_table":
            raise
        return None
