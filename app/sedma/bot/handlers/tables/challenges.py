"""/play as a reply to someone's message, or with a mention, challenges that person."""

from collections.abc import Sequence
from typing import Any

from aiogram import Bot
from aiogram.enums import MessageEntityType
from aiogram.filters import CommandObject
from aiogram.types import Message, TelegramObject, User

from sedma.bot.conversation import Conversation, Handler, player_of
from sedma.bot.messages.buttons import SIZES
from sedma.bot.messages.tables.messages import TableMessages
from sedma.bot.messages.tables.targets import Target
from sedma.bot.reading.sizes import size_in
from sedma.bot.roles import role_in
from sedma.bot.updates.receipts import Receipt
from sedma.challenges.service import Challenges
from sedma.players.service import Players
from sedma.protocol.refusal import RefusedError
from sedma.tables.codes import new_code, spoken
from sedma.tables.names import shown_name
from sedma.tables.table import Player

# A person as a message names them: by a text mention, by an @username, or by being replied to.
Named = User | str | Message

_REFUSALS = {
    "rate_limited": "challenge-too-often",
    "not_allowed": "challenge-you-blocked",
    "too_many_tables": "too-many-tables",
}


class _CannotError(Exception):
    """The challenge cannot be made, and this text says why."""

    def __init__(self, text_id: str, **values: str | int) -> None:
        self.text_id, self.values = text_id, values


async def note_sender(handler: Handler, event: TelegramObject, data: dict[str, Any]) -> Any:
    """The middleware by which the bot comes to know people. It runs before /forget deletes."""
    conversation: Conversation = data["conversation"]
    if player := conversation.player:
        group = "" if conversation.chat.private else str(conversation.chat.chat_id)
        await data["challenges"].seen(player, data["event_from_user"].username, group)
    return await handler(event, data)


async def names_someone(message: Message, bot: Bot) -> dict[str, list[Named]] | bool:
    """The filter. Mentions come before a reply, and addressing this bot names nobody."""
    own_name = f"@{(await bot.me()).username}".lower()
    text, named = message.text or message.caption or "", list[Named]()
    for entity in message.entities or message.caption_entities or ():
        if entity.user and entity.user.id != bot.id:
            named.append(entity.user)
        elif entity.type == MessageEntityType.MENTION:
            username = entity.extract_from(text)
            named += [username] if username.lower() != own_name else []
    if not named and (original := _answered(message, bot.id)):
        named = [original]
    return {"named": named} if named else False


def _answered(message: Message, bot_id: int) -> Message | None:
    """Every message in a topic replies to its opening, and every comment to its channel's post."""
    original = message.reply_to_message
    if not original or original.forum_topic_created or original.is_automatic_forward:
        return None
    if message.is_topic_message and original.message_id == message.message_thread_id:
        return None
    if message.chat.id > 0 or (original.from_user and original.from_user.id == bot_id):
        return None
    return original


async def challenge(
    message: Message,
    command: CommandObject,
    named: list[Named],
    conversation: Conversation,
    bot: Bot,
    challenges: Challenges,
    players: Players,
    table_messages: TableMessages,
    receipt: Receipt,
) -> None:
    if (asker := conversation.player) is None:
        await conversation.say("anonymous")
        return
    if conversation.stale:
        await conversation.say("too-late")
        return
    # Noted before the table exists, so that a second attempt opens the same one.
    code = await receipt.note("step:table", new_code())
    try:
        people = await _people(named, asker, conversation, challenges, players, bot)
        size = size_in(command.args) or len(people) + 1
        if size <= len(people):
            raise _CannotError("challenge-too-many", players=size)
        setup = conversation.settings.setup(size)
        table = await challenges.challenge(asker, people, setup, code=code)
    except _CannotError as cannot:
        await conversation.say(cannot.text_id, **cannot.values)
        return
    except RefusedError as refusal:
        if refusal.reason not in _REFUSALS:
            raise
        await conversation.say(_REFUSALS[refusal.reason], conversation.keyboards.home())
        return
    if table.code != code:
        keyboard = conversation.keyboards.table(table.code)
        await conversation.say("challenge-standing", keyboard, code=spoken(table.code))
    await table_messages.post(table.code, Target(conversation.chat, asker.language))


async def _people(
    named: Sequence[Named],
    asker: Player,
    conversation: Conversation,
    challenges: Challenges,
    players: Players,
    bot: Bot,
) -> list[Player]:
    """All of them or none. A stranger gets the answer of someone unknown, which tells nothing."""
    if len(named) >= max(SIZES):
        raise _CannotError("challenge-too-many", players=max(SIZES))
    people = {}
    for each in named:
        person = await challenges.contacts.named(each) if isinstance(each, str) else _person(each)
        person = person and await players.restrictions.shown(person)
        if person and person.id == asker.id:
            raise _CannotError("challenge-yourself")
        if not person or not (
            isinstance(each, Message)
            or await challenges.known.are_acquainted(asker.id, person.id)
            or await _is_member(person, conversation, bot)
        ):
            # A bot's username ends in "bot".
            if isinstance(each, str) and each.lower().endswith("bot") and not person:
                raise _CannotError("challenge-no-person")
            name = each if isinstance(each, str) else shown_name(person or _person(each))
            raise _CannotError("challenge-unknown", name=conversation.texts.name(name))
        people[person.id] = person
    return list(people.values())


def _person(named: User | Message) -> Player:
    user = named if isinstance(named, User) else None if named.sender_chat else named.from_user
    if user is None or user.is_bot:
        raise _CannotError("challenge-no-person")
    return player_of(user)


async def _is_member(person: Player, conversation: Conversation, bot: Bot) -> bool:
    """Anyone can be mentioned anywhere, so a mention alone does not show that they are here."""
    if conversation.chat.private:
        return False
    return await role_in(bot, conversation.chat.chat_id, int(person.id)) in ("admin", "member")
