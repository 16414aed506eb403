"""/settings in a group, which anyone reads and only its admins change; and the way to its page."""

from aiogram import Bot
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from sedma.bot.client import toast
from sedma.bot.conversation import Conversation
from sedma.bot.handlers.calls import SETTINGS_LINK
from sedma.bot.messages.buttons import GroupSettingsButton
from sedma.bot.messages.group_text import describe_settings
from sedma.bot.messages.texts import Texts, texts_for
from sedma.bot.outbox import Outbox
from sedma.bot.reading.settings import setting_in
from sedma.bot.roles import role_of_sender
from sedma.groups.service import Groups
from sedma.runtime import clock
from sedma.services import Role


async def settings(
    message: Message,
    command: CommandObject,
    conversation: Conversation,
    bot: Bot,
    groups: Groups,
    outbox: Outbox,
) -> None:
    chat_id = await outbox.current_chat(conversation.chat.chat_id)
    if command.command == "settings" and command.args:
        if (changes := setting_in(command.args)) is None:
            return await conversation.say("group-settings-unclear")
        if (role := await role_of_sender(bot, message, chat_id)) != "admin":
            return await conversation.reply(_refusal(role, conversation.texts))
        await groups.change_settings(str(chat_id), changes)
    return await _draw(conversation, message.message_id, None, groups, outbox)


async def press(
    query: CallbackQuery,
    callback_data: GroupSettingsButton,
    conversation: Conversation,
    bot: Bot,
    groups: Groups,
    outbox: Outbox,
) -> None:
    """Everyone sees the same message, so even turning its pages is for admins."""
    texts, choice = conversation.texts, callback_data.choice
    changes = setting_in(choice) if choice else {}
    if conversation.chat.private or changes is None:
        return await toast(query, texts.plain("toast-expired"))
    chat_id = await outbox.current_chat(conversation.chat.chat_id)
    if (role := await role_of_sender(bot, query, chat_id)) != "admin":
        return await toast(query, _refusal(role, texts))
    if changes:
        await groups.change_settings(str(chat_id), changes)
    await _draw(conversation, callback_data.command_id, callback_data.page, groups, outbox)
    return await toast(query, None)


async def lead_to_page(
    message: Message, command: CommandObject, conversation: Conversation
) -> None:
    """With no Main Mini App, the button under /stats comes by way of the private chat."""
    await conversation.say("group-page", conversation.keyboards.group_page(command.args or ""))


def _refusal(role: Role, texts: Texts) -> str:
    if role == "unknown":
        return texts.plain("group-admins-unknown")
    return texts.plain("group-admins-only")


async def _draw(
    conversation: Conversation, command_id: int, page: str | None, groups: Groups, outbox: Outbox
) -> None:
    revision = clock.now()  # It comes first, so the highest one goes with the latest reading.
    chosen = await groups.settings(str(conversation.chat.chat_id))
    asker = conversation.player
    texts = texts_for(chosen.language or (asker.language if asker else None))
    own_settings = conversation.keyboards.links.chat(SETTINGS_LINK)
    html, keyboard = describe_settings(chosen, texts, command_id, page, own_settings)
    await outbox.show(conversation.chat, f"group-settings-{command_id}", revision, html, keyboard)
