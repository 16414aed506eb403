"""Messages that users send themselves: inline, or from the app's share dialog.

The bot may never learn of such a message, so its first text says nothing that can stop being true.
Nor does it name the sender, since `/forget` could not take that back. Telegram shows who sent it.
"""

from aiogram import Bot
from aiogram.types import InlineQueryResultArticle, InputTextMessageContent, LinkPreviewOptions

from sedma.bot.client import try_once
from sedma.bot.evenings import keyboard as evening_keyboard
from sedma.bot.messages.daily_text import describe_day
from sedma.bot.messages.deep_links import DeepLinks
from sedma.bot.messages.keyboards import Keyboards
from sedma.bot.messages.texts import texts_for
from sedma.daily.service import START
from sedma.evenings.evening import Evening
from sedma.protocol.daily import Progress
from sedma.tables.codes import spoken
from sedma.tables.table import Player, Table


def invitation(
    sender: Player, code: str, players: int, links: DeepLinks
) -> InlineQueryResultArticle:
    texts = texts_for(sender.language)
    lines = (
        texts.html("invitation-shared"),
        texts.html("invitation-code", code=spoken(code)),
    )
    return InlineQueryResultArticle(
        id=code,
        title=texts.plain("inline-title", players=players),
        description=texts.plain("inline-description"),
        input_message_content=_content(*lines),
        reply_markup=Keyboards(texts, links, private=False).invitation(code),
    )


def daily_result(sender: Player, progress: Progress, links: DeepLinks) -> InlineQueryResultArticle:
    texts = texts_for(sender.language)
    return InlineQueryResultArticle(
        id=START,
        title=texts.plain("button-daily"),
        input_message_content=_content(
            describe_day(None, progress, texts), texts.html("daily-challenge")
        ),
        reply_markup=Keyboards(texts, links, private=False).daily(START),
    )


def evening_invitation(sender: Player, code: str, links: DeepLinks) -> InlineQueryResultArticle:
    texts = texts_for(sender.language)
    return InlineQueryResultArticle(
        id=f"{code}-evening",  # not a table's code
        title=texts.plain("evening-title"),
        input_message_content=_content(texts.html("evening-shared")),
        reply_markup=evening_keyboard.invitation(code, Keyboards(texts, links, private=False)),
    )


async def prepare(
    client: Bot, links: DeepLinks, sender: Player, subject: Table | Progress | Evening
) -> str | None:
    """The id for the app's share dialog, if Telegram gives one."""
    if links.identity is None or not sender.id.isdecimal():
        return None
    if isinstance(subject, Table):
        article = invitation(sender, subject.code, subject.setup.players, links)
    elif isinstance(subject, Evening):
        article = evening_invitation(sender, subject.code, links)
    else:
        article = daily_result(sender, subject, links)
    prepared = await try_once(
        client.save_prepared_inline_message(
            int(sender.id),
            article,
            allow_user_chats=True,
            allow_group_chats=True,
            allow_channel_chats=True,
        )
    )
    return prepared.id if prepared else None


def _content(*paragraphs: str) -> InputTextMessageContent:
    return InputTextMessageContent(
        message_text="\n\n".join(paragraphs),
        parse_mode="HTML",
        link_preview_options=LinkPreviewOptions(is_disabled=True),
    )
