"""Opening a table with /play, and following a link to a table or a replay with /start."""

from aiogram import F, Router
from aiogram.filters import Command, CommandObject
from aiogram.types import Message

from sedma.bot.conversation import Conversation
from sedma.bot.messages.buttons import SIZES
from sedma.bot.messages.table_messages import TableMessages
from sedma.bot.messages.targets import Target
from sedma.bot.updates.receipts import Receipt
from sedma.protocol.refusal import RefusedError
from sedma.tables.codes import new_code, spoken
from sedma.tables.service import Tables
from sedma.tables.table import Setup, Table

# The start parameters with which inline mode asks the bot to explain why it offers nothing.
NO_ROOM = "no-room"
NO_OFFERS = "no-offers"

_REPLAY = F.args.regexp(r"replay-[A-Za-z0-9_-]{1,57}\Z")


def router() -> Router:
    invitations = Router(name="invitations")
    invitations.message.register(_invite, Command("play", ignore_case=True))
    invitations.message.register(_no_room, Command("start", magic=F.args == NO_ROOM))
    invitations.message.register(_no_offers, Command("start", magic=F.args == NO_OFFERS))
    invitations.message.register(_replay, Command("start", ignore_case=True, magic=_REPLAY))
    invitations.message.register(_follow, Command("start", ignore_case=True, magic=F.args))
    return invitations


def size_in(text: str | None) -> int | None:
    return next((players for players in SIZES if str(players) == (text or "").strip()), None)


async def table_named(tables: Tables, typed: str) -> Table | None:
    """The table of a code that came from outside, which may open an inline invitation."""
    try:
        return await tables.load(typed)
    except RefusedError as refusal:
        if refusal.reason not in ("no_such_table", "table_closed"):
            raise
        return None


async def _invite(
    message: Message,
    command: CommandObject,
    conversation: Conversation,
    tables: Tables,
    table_messages: TableMessages,
    receipt: Receipt,
) -> None:
    host = conversation.player
    if host is None:
        await conversation.say("anonymous")
        return
    # Noted before the table exists, so that a second attempt opens the same one.
    code = await receipt.once("table", _fresh_code)
    try:
        await tables.create(host, Setup(size_in(command.args) or 2), code=code)
    except RefusedError as refusal:
        if refusal.reason != "too_many_tables":
            raise
        await _no_room(message, conversation)
        return
    await table_messages.post(code, Target(conversation.chat, host.language))


async def _no_room(message: Message, conversation: Conversation) -> None:
    await conversation.say("too-many-tables", conversation.keyboards.home())


async def _no_offers(message: Message, conversation: Conversation) -> None:
    await conversation.say("too-many-offers", conversation.keyboards.home())


async def _replay(message: Message, command: CommandObject, conversation: Conversation) -> None:
    await conversation.say("replay-shared", conversation.keyboards.replay(command.args or ""))


async def _fresh_code() -> str:
    return new_code()


async def _follow(
    message: Message, command: CommandObject, conversation: Conversation, tables: Tables
) -> None:
    """Show the way to a table. The seat is taken in the app, so no game starts without them."""
    table = await table_named(tables, command.args or "")
    if table is None:
        await conversation.say("table-unknown", conversation.keyboards.home())
        return
    player, code = conversation.player, spoken(table.code)
    seated = player and table.seat_of(player.id) is not None
    if table.phase == "finished":
        await conversation.say("table-closed", conversation.keyboards.home(), code=code)
    elif seated:
        await conversation.say("table-yours", conversation.keyboards.table(table.code), code=code)
    elif table.has_free_seat:
        await conversation.say("table-waiting", conversation.keyboards.table(table.code), code=code)
    else:
        await conversation.say("table-full", conversation.keyboards.home(), code=code)
