"""/privacy: the policy, and in the private chat a player's data and choice of the boards."""

from collections.abc import Awaitable, Callable

from aiogram.types import CallbackQuery, InlineKeyboardButton, InlineKeyboardMarkup, Message

from sedma.bot.client import toast
from sedma.bot.conversation import Conversation
from sedma.bot.messages.buttons import ListingButton
from sedma.bot.outbox import Outbox
from sedma.players.service import Players
from sedma.privacy.policy import START
from sedma.runtime import clock
from sedma.tables.table import Player


async def show(
    message: Message, conversation: Conversation, players: Players, outbox: Outbox
) -> None:
    if conversation.chat.private and conversation.player:
        await _draw(conversation, conversation.player, message.message_id, players, outbox)
        return
    links, label = conversation.keyboards.links, conversation.texts.plain("button-your-data")
    in_private = InlineKeyboardButton(text=label, url=links.chat(START))
    keyboard = InlineKeyboardMarkup(inline_keyboard=[[_policy(conversation)], [in_private]])
    await conversation.reply(_about_policy(conversation), keyboard)


async def choose(
    query: CallbackQuery,
    callback_data: ListingButton,
    conversation: Conversation,
    players: Players,
    outbox: Outbox,
    set_listed: Callable[[Player, bool], Awaitable[None]],
) -> None:
    """The button holds the value that it sets, so a repeated press changes nothing more."""
    if conversation.chat.private and (player := conversation.player):
        await set_listed(player, callback_data.listed)
        await _draw(conversation, player, callback_data.command_id, players, outbox)
    await toast(query)


async def _draw(
    conversation: Conversation, player: Player, command_id: int, players: Players, outbox: Outbox
) -> None:
    revision = clock.now()  # It comes first, so the highest one goes with the latest reading.
    listed, texts = await players.is_listed(player.id), conversation.texts
    boards = texts.html("privacy-listed") if listed else texts.html("privacy-unlisted")
    html = "\n\n".join([_about_policy(conversation), boards, texts.html("privacy-data")])
    switch = InlineKeyboardButton(
        text=texts.plain("button-unlist") if listed else texts.plain("button-list"),
        callback_data=ListingButton(command_id=command_id, listed=not listed).pack(),
    )
    download = conversation.keyboards.opening(texts.plain("button-download-data"), START)
    rows = [[_policy(conversation)], [switch], *download.inline_keyboard]
    keyboard = InlineKeyboardMarkup(inline_keyboard=rows)
    await outbox.show(conversation.chat, f"privacy-{command_id}", revision, html, keyboard)


def _about_policy(conversation: Conversation) -> str:
    texts = conversation.texts
    return texts.html("privacy", link=conversation.keyboards.links.policy(texts.language))


def _policy(conversation: Conversation) -> InlineKeyboardButton:
    texts, links = conversation.texts, conversation.keyboards.links
    return InlineKeyboardButton(text=texts.plain("button-policy"), url=links.policy(texts.language))
