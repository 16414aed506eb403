"""Opening a table with /play, and following a link to a table or a replay with /start."""

from aiogram.filters import CommandObject
from aiogram.types import Message

from sedma.bot.conversation import Conversation
from sedma.bot.messages.tables.messages import TableMessages
from sedma.bot.messages.tables.targets import Target
from sedma.bot.reading.links import codes_in
from sedma.bot.reading.sizes import size_in
from sedma.bot.updates.receipts import Receipt
from sedma.protocol.refusal import RefusedError
from sedma.tables.codes import new_code, spoken
from sedma.tables.live.new_tables import OpenedTooManyError
from sedma.tables.service import Tables
from sedma.tables.table import Table


async def table_named(tables: Tables, typed: str) -> Table | None:
    """The table of a code that came from outside, which may open an inline invitation."""
    try:
        return await tables.load(typed)
    except RefusedError as refusal:
        if refusal.reason not in ("no_such_table", "table_closed"):
            raise
        return None


async def invite(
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
    code = await receipt.note("step:table", new_code())
    try:
        setup = conversation.settings.setup(size_in(command.args) or 2)
        await tables.create(host, setup, code=code, host_starts=not conversation.chat.private)
    except OpenedTooManyError:
        await conversation.say("opened-too-many")
        return
    except RefusedError as refusal:
        if refusal.reason != "too_many_tables":
            raise
        await conversation.say("too-many-tables", conversation.keyboards.home())
        return
    await table_messages.post(code, Target(conversation.chat, host.language))


async def replay(message: Message, command: CommandObject, conversation: Conversation) -> None:
    await conversation.say("replay-shared", conversation.keyboards.replay(command.args or ""))


async def follow(
    message: Message, command: CommandObject, conversation: Conversation, tables: Tables
) -> None:
    if not await lead_to_table(command.args or "", conversation, tables):
        await conversation.say("table-unknown", conversation.keyboards.home())


async def lead_to_table(text: str, conversation: Conversation, tables: Tables) -> bool:
    """False if the text holds no table's code."""
    for code in codes_in(text):
        if table := await table_named(tables, code):
            await _show_the_way(table, conversation)
            return True
    return False


async def _show_the_way(table: Table, conversation: Conversation) -> None:
    """The seat is taken in the app, so no game starts without them."""
    player, code = conversation.player, spoken(table.code)
    seated = player and table.seat_of(player.id) is not None
    if table.phase == "finished":
        await conversation.say("table-closed", conversation.keyboards.home(), code=code)
    elif seated:
        await conversation.say("table-yours", conversation.keyboards.table(table.code), code=code)
    elif table.has_seat_for(player.id if player else ""):
        await conversation.say("table-waiting", conversation.keyboards.table(table.code), code=code)
    elif table.is_open_to_spectators:
        await conversation.say("table-watch", conversation.keyboards.watch(table.code), code=code)
    else:
        await conversation.say("table-full", conversation.keyboards.home(), code=code)
