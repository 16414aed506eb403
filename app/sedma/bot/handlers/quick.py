"""/quick and its buttons."""

from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from sedma.bot.client import toast
from sedma.bot.conversation import Conversation
from sedma.bot.messages.buttons import QueueButton, UnqueueButton
from sedma.bot.messages.quick_messages import QuickMessages, Search
from sedma.bot.reading.sizes import size_in
from sedma.matchmaking.queue import Queue
from sedma.protocol.queue import Matched
from sedma.protocol.refusal import RefusedError
from sedma.tables.table import Player


async def search(
    message: Message,
    command: CommandObject,
    conversation: Conversation,
    queue: Queue,
    quick_messages: QuickMessages,
) -> None:
    player = conversation.player
    if player is None:
        await conversation.say("anonymous")
        return
    # Before the place is taken: a match may follow at once, and must be told in this chat.
    await quick_messages.follow(Search(player, message.message_id, conversation.chat))
    if not await _enter(queue, player, size_in(command.args) or 2, people_only=False):
        await conversation.say("too-many-tables", conversation.keyboards.home())
    await quick_messages.refresh(player.id)


async def press(
    query: CallbackQuery,
    callback_data: QueueButton | UnqueueButton,
    conversation: Conversation,
    queue: Queue,
    quick_messages: QuickMessages,
) -> None:
    player, texts, answer = conversation.player, conversation.texts, None
    if player is None or player.id != callback_data.owner:
        await toast(query, texts.plain("toast-not-yours"))
        return
    await quick_messages.follow(Search(player, callback_data.command_id, conversation.chat))
    if isinstance(callback_data, UnqueueButton):
        if isinstance(await queue.cancel(player.id), Matched):
            answer = texts.plain("toast-already-matched")
    elif not await _enter(queue, player, callback_data.players, callback_data.people_only):
        answer = texts.plain("too-many-tables")
    await quick_messages.refresh(player.id)
    await toast(query, answer)


async def _enter(queue: Queue, player: Player, players: int, people_only: bool) -> bool:
    """False if the player has too many tables."""
    try:
        await queue.enter(player, players, people_only=people_only)
    except RefusedError as refusal:
        if refusal.reason != "too_many_tables":
            raise
        return False
    return True
