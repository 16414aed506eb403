"""How the bot presents itself in Telegram: its menu button and its command list."""

from aiogram import Bot
from aiogram.types import BotCommand, MenuButtonWebApp, WebAppInfo

from sedma.bot.links import Links
from sedma.bot.texts import FALLBACK, LANGUAGES, texts_for

COMMANDS = ("start", "play", "rules", "help")


async def publish_profile(client: Bot, links: Links) -> None:
    # Telegram keeps one menu button for all languages.
    label = texts_for(FALLBACK).plain("menu-button")
    await client.set_chat_menu_button(
        menu_button=MenuButtonWebApp(text=label, web_app=WebAppInfo(url=links.app()))
    )
    for language in LANGUAGES:
        texts = texts_for(language)
        await client.set_my_commands(
            [
                BotCommand(command=name, description=texts.plain(f"command-{name}"))
                for name in COMMANDS
            ],
            language_code=None if language == FALLBACK else language,
        )
