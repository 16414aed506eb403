"""How the bot presents itself in Telegram: its menu button, commands and descriptions."""

import structlog
from aiogram import Bot
from aiogram.exceptions import TelegramAPIError
from aiogram.types import BotCommand, MenuButtonDefault, MenuButtonWebApp, Message, WebAppInfo

from sedma.bot.messages.deep_links import DeepLinks
from sedma.bot.messages.texts import FALLBACK, LANGUAGES, Texts, texts_for

log = structlog.get_logger()

COMMANDS = ("start", "play", "quick", "daily", "rules", "stats", "help", "forget")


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


def is_private_start(message: Message) -> bool:
    return message.chat.type == "private" and (message.text or "").split()[:1] == ["/start"]


async def translate_menu_button(client: Bot, links: DeepLinks, message: Message) -> None:
    """Telegram has one default button for all languages, so any other is set chat by chat."""
    texts = texts_for(message.from_user.language_code if message.from_user else None)
    button = MenuButtonDefault() if texts.language == FALLBACK else _menu_button(texts, links)
    try:
        await client.set_chat_menu_button(message.chat.id, button)
    except TelegramAPIError as error:
        log.info("cannot set a chat's menu button", error=error.message)


def _menu_button(texts: Texts, links: DeepLinks) -> MenuButtonWebApp:
    return MenuButtonWebApp(text=texts.plain("menu-button"), web_app=WebAppInfo(url=links.app()))
