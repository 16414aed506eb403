"""How the bot presents itself in Telegram: its menu button, commands and descriptions."""

from typing import Any

from aiogram import Bot
from aiogram.types import (
    BotCommand,
    MenuButtonDefault,
    MenuButtonWebApp,
    Message,
    TelegramObject,
    WebAppInfo,
)

from sedma.bot.client import try_once
from sedma.bot.conversation import Handler
from sedma.bot.messages.deep_links import DeepLinks
from sedma.bot.messages.texts import FALLBACK, LANGUAGES, Texts, texts_for

COMMANDS = (
    "start",
    "play",
    "evening",
    "quick",
    "daily",
    "rules",
    "stats",
    "settings",
    "help",
    "privacy",
    "forget",
)


async def publish_menu(client: Bot, links: DeepLinks) -> None:
    for language in LANGUAGES:
        texts = texts_for(language)
        code = None if language == FALLBACK else language
        commands = [
            BotCommand(command=name, description=texts.plain(f"command-{name}"))
            for name in COMMANDS
        ]
        await client.set_my_commands(commands, language_code=code)
        await client.set_my_description(texts.plain("bot-description"), language_code=code)
        await client.set_my_short_description(
            texts.plain("bot-short-description"), language_code=code
        )
    await client.set_chat_menu_button(menu_button=_menu_button(texts_for(FALLBACK), links))


async def translate_on_start(handler: Handler, event: TelegramObject, data: dict[str, Any]) -> Any:
    """Telegram has one default button for all languages, so any other is set chat by chat."""
    assert isinstance(event, Message)
    command = data["command"]
    if event.chat.type == "private" and command and command.command == "start":
        texts, links = data["conversation"].texts, data["links"]
        button = MenuButtonDefault() if texts.language == FALLBACK else _menu_button(texts, links)
        data["tasks"].spawn(try_once(data["bot"].set_chat_menu_button(event.chat.id, button)))
    return await handler(event, data)


def _menu_button(texts: Texts, links: DeepLinks) -> MenuButtonWebApp:
    return MenuButtonWebApp(text=texts.plain("menu-button"), web_app=WebAppInfo(url=links.app()))
