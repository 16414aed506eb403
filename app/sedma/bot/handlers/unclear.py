"""What is said to the bot and is no command that it can carry out."""

from aiogram.enums import ChatType, ContentType
from aiogram.filters import CommandObject
from aiogram.types import Message

from sedma.bot.conversation import Conversation
from sedma.bot.handlers.tables.invitations import lead_to_table
from sedma.bot.menu import COMMANDS
from sedma.bot.messages.buttons import SIZES
from sedma.bot.reading.commands import nearest
from sedma.bot.reading.links import looks_like_code
from sedma.tables.service import Tables

_MEDIA = {
    *(ContentType.PHOTO, ContentType.VIDEO, ContentType.ANIMATION, ContentType.STICKER),
    *(ContentType.VOICE, ContentType.VIDEO_NOTE, ContentType.AUDIO, ContentType.DOCUMENT),
    ContentType.CONTACT,
}


async def is_for_the_bot(message: Message, command: CommandObject | None) -> bool:
    """In a group, a command without the bot's name may be another bot's."""
    if message.chat.type != ChatType.PRIVATE:
        return bool(command and command.mention)
    # An album arrives as many messages, and one answer is enough.
    alone = message.content_type in _MEDIA and not message.media_group_id
    return bool(message.text or message.caption or alone)


async def explain(
    message: Message, command: CommandObject | None, conversation: Conversation, tables: Tables
) -> None:
    text, home = message.text or message.caption or "", conversation.keyboards.home()
    if await lead_to_table(text, conversation, tables):
        return
    word = command.command if command else text.strip(" .!?")
    if meant := nearest(word, COMMANDS, slashed=command is not None):
        await conversation.say("did-you-mean", command=f"/{meant}")
    elif looks_like_code(text):
        await conversation.say("table-unknown", home)
    elif command:
        await conversation.say("unknown-command", home)
    else:
        await conversation.say("hint", home)


async def size(message: Message, command: CommandObject, conversation: Conversation) -> None:
    # With no space, since a tap on a command sends it without its arguments.
    choices = " ".join(f"/{command.command}{players}" for players in SIZES)
    await conversation.say("unclear-size", choices=choices)
