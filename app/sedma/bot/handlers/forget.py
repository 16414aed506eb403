"""/forget, and the button that confirms it."""

from collections.abc import Awaitable, Callable

from aiogram.types import CallbackQuery, Message

from sedma.bot.client import toast
from sedma.bot.conversation import Conversation
from sedma.bot.messages.buttons import ForgetButton
from sedma.players.service import Players
from sedma.runtime import clock
from sedma.runtime.timings import Timings


async def ask(message: Message, conversation: Conversation, players: Players) -> None:
    player = conversation.player
    if player is None:
        await conversation.say("anonymous")
        return
    keyboard = conversation.keyboards.forget(ForgetButton(owner=player.id, asked_at=clock.now()))
    parts = [conversation.texts.html("forget-question", name=player.name)]
    if (await players.restrictions.of(player.id)).in_force:
        parts.append(conversation.texts.html("restricted-outlasts"))
    await conversation.reply("\n\n".join(parts), keyboard)


async def confirm(
    query: CallbackQuery,
    callback_data: ForgetButton,
    conversation: Conversation,
    timings: Timings,
    forget_player: Callable[[str], Awaitable[None]],
) -> None:
    player, texts = conversation.player, conversation.texts
    if player is None or player.id != callback_data.owner:
        await toast(query, texts.plain("toast-not-yours"))
    elif clock.now() - callback_data.asked_at > timings.time_to_confirm:
        # The button stays in the chat, where a stray tap weeks later must not delete anything.
        await toast(query, texts.plain("toast-expired"))
    else:
        await forget_player(player.id)
        await conversation.say("forget-done")
        await toast(query)
