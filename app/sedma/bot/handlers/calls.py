"""The buttons of a call, and /settings in the private chat."""

from aiogram.types import CallbackQuery, InlineKeyboardButton, InlineKeyboardMarkup, Message, User

from sedma.bot.client import toast
from sedma.bot.conversation import Conversation
from sedma.bot.messages.buttons import BlockButton, CallsButton, DeclineCallButton, LanguageButton
from sedma.bot.messages.texts import LANGUAGE_NAMES, Texts, texts_for
from sedma.bot.outbox import ChatAddress, Outbox
from sedma.calls.service import Calls
from sedma.calls.settings import KINDS, PlayerSettings
from sedma.challenges.service import Challenges
from sedma.protocol.calls import BotLanguage
from sedma.protocol.people import AtSeat
from sedma.protocol.refusal import RefusedError
from sedma.runtime import clock
from sedma.tables.service import Tables

SETTINGS_LINK = "settings"


async def decline(
    query: CallbackQuery, callback_data: DeclineCallButton, conversation: Conversation, calls: Calls
) -> None:
    texts = conversation.texts
    if callback_data.owner != str(query.from_user.id):
        return await toast(query, texts.plain("toast-not-yours"))
    try:
        await calls.decline(callback_data.owner, callback_data.subject)
    except RefusedError as refusal:
        if refusal.reason == "unavailable":
            raise
        return await toast(query, texts.plain("toast-expired"))
    return await toast(query, texts.plain("toast-declined"))


async def block(
    query: CallbackQuery,
    callback_data: BlockButton,
    conversation: Conversation,
    tables: Tables,
    challenges: Challenges,
) -> None:
    player, texts = conversation.player, conversation.texts
    try:
        table = await tables.room(callback_data.code).read()
        if player is None or (seat := table.seat_of(table.host)) is None:
            return await toast(query, texts.plain("toast-expired"))
        await challenges.block(player, AtSeat(table.code, seat))
    except RefusedError as refusal:
        if refusal.reason == "unavailable":
            raise
        return await toast(query, texts.plain("toast-expired"))
    return await toast(query, texts.plain("toast-blocked"))


async def show_settings(message: Message, calls: Calls, outbox: Outbox) -> None:
    if message.from_user:
        await _draw(message.from_user, message.message_id, calls, outbox)


async def change_settings(
    query: CallbackQuery, callback_data: CallsButton | LanguageButton, calls: Calls, outbox: Outbox
) -> None:
    """A button holds the value that it sets, so a repeated press changes nothing more."""
    player_id = str(query.from_user.id)
    if isinstance(callback_data, CallsButton):
        await calls.change_settings(player_id, {callback_data.kind: callback_data.wanted})
    else:
        await calls.change_settings(player_id, {}, callback_data.language)
    await _draw(query.from_user, callback_data.command_id, calls, outbox)
    await toast(query, None)


async def _draw(user: User, command_id: int, calls: Calls, outbox: Outbox) -> None:
    revision = clock.now()  # It comes first, so the highest one goes with the latest reading.
    settings = await calls.settings(str(user.id))
    texts = texts_for(settings.language or user.language_code)
    keyboard = _keyboard(settings, command_id, texts)
    name = f"settings-{command_id}"
    await outbox.show(ChatAddress(user.id), name, revision, texts.html("settings"), keyboard)


def _keyboard(settings: PlayerSettings, command_id: int, texts: Texts) -> InlineKeyboardMarkup:
    def switch(label: str, data: CallsButton | LanguageButton) -> InlineKeyboardButton:
        return InlineKeyboardButton(text=label, callback_data=data.pack())

    def language(label: str, choice: BotLanguage | None) -> InlineKeyboardButton:
        mark = "✓ " if choice == settings.language else ""
        return switch(mark + label, LanguageButton(command_id=command_id, language=choice))

    rows = []
    for kind in KINDS:
        muted = kind in settings.muted
        label = f"{'🔕' if muted else '🔔'} {texts.plain(f'setting-{kind}')}"
        rows.append([switch(label, CallsButton(command_id=command_id, kind=kind, wanted=muted))])
    rows.append([language(label, code) for code, label in LANGUAGE_NAMES.items()])
    rows.append([language(texts.plain("setting-usual-language"), None)])
    return InlineKeyboardMarkup(inline_keyboard=rows)
