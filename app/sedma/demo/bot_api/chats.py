"""The stand-in's chats, and the messages in them."""

import hashlib
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from sedma.demo.bot_api import recent
from sedma.demo.bot_api.errors import ApiError, Json, require
from sedma.demo.bot_api.formatting import Entity, length

if TYPE_CHECKING:
    from sedma.demo.bot_api.server import BotApi
    from sedma.demo.bot_api.users import User

MESSAGES_KEPT = 500


class Photo(NamedTuple):
    data: bytes
    width: int
    height: int


@dataclass
class Message:
    """`text` is what a reader sees of `source`. Under a photo, it is the caption."""

    id: int
    chat: "Chat"
    source: str
    text: str
    markup: Json | None = None
    inline_id: str | None = None
    topic: int | None = None
    entities: tuple[Entity, ...] = ()
    sender: "User | None" = None  # None is the bot
    via_bot: bool = False
    reply_to: int | None = None
    thread: int | None = None  # in a supergroup, the message that a chain of replies began with
    grants_write_access: bool = False  # a service message, with no text
    edited: bool = False
    date: int = 0
    photo: Photo | None = None

    def __post_init__(self) -> None:
        self.date = self.date or int(self.chat.api.now())

    @property
    def buttons(self) -> list[Json]:
        return [button for row in (self.markup or {}).get("inline_keyboard", []) for button in row]

    def button(self, label: str) -> Json:
        [button] = [button for button in self.buttons if label in button["text"]]
        return button

    def answers(self, original: "Message") -> None:
        self.reply_to, self.topic = original.id, self.topic or original.topic
        if self.chat.kind == "supergroup":
            self.thread = original.thread or original.id

    def to_json(self) -> Json:
        me = self.chat.api.me
        entities = [self._entity_json(entity) for entity in self.entities]
        optional = {
            "caption" if self.photo else "text": self.text,
            "caption_entities" if self.photo else "entities": entities,
            "photo": self.photo and [self._photo_json(self.photo)],
            "reply_markup": self.buttons and self.markup,
            "message_thread_id": self.topic or self.thread,
            "is_topic_message": bool(self.topic),
            "via_bot": self.via_bot and me,
            "write_access_allowed": self.grants_write_access and {"from_request": True},
        }
        return {
            "message_id": self.id,
            "date": self.date,
            "chat": self.chat.to_json(),
            "from": self.sender.to_json() if self.sender else me,
            **{name: value for name, value in optional.items() if value},
        }

    def _photo_json(self, photo: Photo) -> Json:
        ids = dict.fromkeys(["file_id", "file_unique_id"], f"photo-{self.id}")
        return {**ids, "width": photo.width, "height": photo.height}

    def _entity_json(self, entity: Entity) -> Json:
        user = self.chat.api.users.get(entity.user_id or 0)
        return {
            "type": entity.type,
            "offset": length(self.text[: entity.start]),
            "length": length(self.text[entity.start : entity.end]),
            **({"url": entity.url} if entity.url else {}),
            **({"user": user.to_json()} if user else {}),
        }


class Chat:
    def __init__(self, api: "BotApi", chat_id: int, kind: str, title: str = "Hospoda") -> None:
        self.api, self.id, self.kind, self.title = api, chat_id, kind, title
        self.messages: list[Message] = []  # by the bot, or sent through it
        self.refusal: str | None = None  # the description of the 403 that writing here gets
        self.members: set[int] = set()  # whoever writes or presses a button here is one
        self.admins: set[int] = set()  # those of the members who run the group
        self.closed_topics: set[int | None] = set()  # None is General
        self.deleted_topics: set[int] = set()
        self.takes_photos = True
        self.migrated_to: Chat | None = None
        self.bot_spoke_last = True  # among bots; in privacy mode a bare command needs it
        self._said: list[Message] = []
        self._read = 0
        api.chats[chat_id] = self

    @property
    def history(self) -> list[Message]:
        """The bot's messages and people's own, oldest first."""
        return sorted([*self.messages, *self._said], key=lambda message: message.id)

    @property
    def instance(self) -> str:
        """Stands for the chat where Telegram does not give its id."""
        return str(int.from_bytes(hashlib.sha256(b"%d" % self.id).digest()[:8], signed=True))

    def to_json(self) -> Json:
        title = {} if self.kind == "private" else {"title": self.title}
        return {"id": self.id, "type": self.kind, **title}

    def add(self, message: Message) -> Message:
        if message.sender:
            self.members.add(message.sender.id)
        if message.sender and not message.via_bot:
            recent.append(self._said, message, MESSAGES_KEPT)
        else:
            if len(self.messages) >= MESSAGES_KEPT:
                self._read = max(self._read - 1, 0)
            recent.append(self.messages, message, MESSAGES_KEPT)
        self.api.changes.announce()
        return message

    def find(self, message_id: int | None) -> Message | None:
        return next((each for each in self.history if each.id == message_id), None)

    def delete(self, message: Message) -> None:
        if message in self.messages[: self._read]:
            self._read -= 1
        (self.messages if message in self.messages else self._said).remove(message)
        self.api.changes.announce()

    async def next_message(self) -> Message:
        """Wait for the first of the bot's messages that this method has not returned yet."""
        await self.api.changes.until(lambda: len(self.messages) > self._read)
        self._read += 1
        return self.messages[self._read - 1]

    def check_writable(self) -> None:
        if self.migrated_to:
            raise ApiError(
                400,
                "Bad Request: group chat was upgraded to a supergroup chat",
                migrate_to_chat_id=self.migrated_to.id,
            )
        if self.refusal:
            raise ApiError(403, self.refusal)

    def check_topic(self, topic: int | None) -> None:
        # A thread of replies, such as a post's comments, is no topic.
        replies = topic is not None and any(each.thread == topic for each in self.history)
        require(topic not in self.deleted_topics and not replies, "message thread not found")
        require(topic not in self.closed_topics, "TOPIC_CLOSED")

    def kick_bot(self) -> None:
        self.refusal = f"Forbidden: bot was kicked from the {self.kind} chat"

    def add_bot(self, by: "User") -> None:
        self.refusal = None
        by.changes_membership("kicked", "member", self)

    def migrate(self, by: "User") -> "Chat":
        """Upgrade this group, and return the supergroup."""
        self.migrated_to = Chat(self.api, self.id - 1_000_000_000_000, "supergroup", self.title)
        self.migrated_to.members, self.migrated_to.admins = set(self.members), set(self.admins)
        self.api.updates.push(by.update(self, migrate_to_chat_id=self.migrated_to.id))
        self.api.updates.push(by.update(self.migrated_to, migrate_from_chat_id=self.id))
        return self.migrated_to
