"""What a person does in Telegram, and what the bot hears of it."""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from sedma.demo.bot_api import launch
from sedma.demo.bot_api.chats import Chat, Message
from sedma.demo.bot_api.errors import Json, require
from sedma.demo.bot_api.formatting import Entity, length, parse, with_unmarked

if TYPE_CHECKING:
    from sedma.demo.bot_api.server import BotApi

QUERY_LENGTH = 256
_CANNOT_INITIATE = "Forbidden: bot can't initiate conversation with a user"
_BLOCKED = "Forbidden: bot was blocked by the user"


class User:
    def __init__(
        self, api: "BotApi", user_id: int, name: str, language: str | None, username: str | None
    ) -> None:
        self.api, self.id, self.name = api, user_id, name
        self.language, self.username = language, username
        self.last_name: str | None = None
        self.started = False  # has written to the bot in private
        self.chat = Chat(api, user_id, "private")
        self.chat.refusal = _CANNOT_INITIATE
        api.users[user_id] = self

    @property
    def blocked(self) -> bool:
        return self.chat.refusal == _BLOCKED

    @property
    def reachable(self) -> bool:
        return self.chat.refusal is None

    def to_json(self) -> Json:
        optional = {
            "last_name": self.last_name,
            "username": self.username,
            "language_code": self.language,
        }
        given = {name: value for name, value in optional.items() if value}
        return {"id": self.id, "is_bot": False, "first_name": self.name, **given}

    def update(self, chat: Chat, **content: Any) -> Json:
        message = Message(self.api.next_id(), chat, "", "", sender=self)
        return self.api.updates.make(message=message.to_json() | content)

    def writes(
        self,
        text: str,
        chat: Chat | None = None,
        *,
        reply_to: Message | None = None,
        marked: Iterable[Entity] = (),
        **fields: Any,
    ) -> Json:
        """Return the update for a message, without sending it to the bot."""
        chat = chat or self.chat
        if chat is self.chat:
            chat.refusal, self.started = None, True
        entities = with_unmarked(text, marked)
        message = Message(self.api.next_id(), chat, text, text, entities=entities, sender=self)
        if fields.get("is_topic_message"):
            message.topic = fields["message_thread_id"]
        if reply_to:
            message.answers(reply_to)
            fields.setdefault("reply_to_message", reply_to.to_json())
        return self.api.updates.make(message=chat.add(message).to_json() | fields)

    def says(self, text: str, chat: Chat | None = None, **fields: Any) -> Json:
        """Write to the bot, or in a group, where privacy mode decides whether it hears."""
        chat, me = chat or self.chat, self.api.me
        update = self.writes(text, chat, **fields)
        command = re.match(r"/\w+(?:@(\w+))?", text)
        addressed = command and (
            command[1].lower() == me["username"].lower() if command[1] else chat.bot_spoke_last
        )
        replied = (original := fields.get("reply_to")) and original.sender is None
        if chat is self.chat or me["can_read_all_group_messages"] or addressed or replied:
            self.api.updates.push(update)
        return update

    async def asks(self, text: str, chat: Chat | None = None, **fields: Any) -> Message:
        """Say something, and wait for the bot's next message in that chat."""
        self.says(text, chat, **fields)
        return await (chat or self.chat).next_message()

    def edits(self, message: Message, text: str) -> Json:
        message.source = message.text = text
        message.entities, message.edited = with_unmarked(text), True
        edited = message.to_json() | {"edit_date": int(self.api.now())}
        return self.api.updates.push(self.api.updates.make(edited_message=edited))

    def presses(self, message: Message, label: str, *, inaccessible: bool = False) -> str:
        """Press a callback button. Return the query's id, for `api.answer_to`.

        Of a message that is `inaccessible`, as a very old one is, the bot gets only the id.
        """
        data = message.button(label)["callback_data"]
        return self.presses_data(message, data, inaccessible=inaccessible)

    def presses_data(self, message: Message, data: str, *, inaccessible: bool = False) -> str:
        message.chat.members.add(self.id)
        where: Json = {"message": message.to_json()}
        if message.inline_id:
            where = {"inline_message_id": message.inline_id}
        elif inaccessible:
            where["message"] = {"chat": message.chat.to_json(), "message_id": message.id, "date": 0}
        return self._query(
            "callback_query", chat_instance=message.chat.instance, data=data, **where
        )

    def types_inline(self, query: str = "") -> str:
        """Type `@bot query` in some chat. Return the query's id, for `api.answer_to`."""
        require(self.api.me["supports_inline_queries"], "BOT_INLINE_DISABLED")
        require(length(query) <= QUERY_LENGTH, "QUERY_TOO_LONG")
        return self._query("inline_query", query=query, offset="")

    def _query(self, kind: str, **fields: Any) -> str:
        query_id = str(self.api.next_id())
        self.api.open_queries[kind, query_id] = self.api.now()
        query = {"id": query_id, "from": self.to_json(), **fields}
        self.api.updates.push(self.api.updates.make(**{kind: query}))
        return query_id

    def picks(
        self, result: Json, chat: Chat, *, feedback: bool = False, query: str = ""
    ) -> Message:
        """Post an inline result. The bot hears of it only with `feedback`."""
        content, markup = result["input_message_content"], result.get("reply_markup")
        source = content["message_text"]
        text, entities = parse(source, content.get("parse_mode"))
        message = Message(
            self.api.next_id(), chat, source, text, markup, entities=entities, sender=self
        )
        message.via_bot = True
        chosen = {"result_id": result["id"], "from": self.to_json(), "query": query}
        if markup:
            chosen["inline_message_id"] = message.inline_id = f"inline-{message.id}"
            self.api.inline_messages[message.inline_id] = message
        if feedback:
            self.api.updates.push(self.api.updates.make(chosen_inline_result=chosen))
        return chat.add(message)

    def opens_prepared(self, prepared_id: str) -> Json:
        """Open the share dialog. Return what the bot prepared."""
        prepared = self.api.prepared.get(prepared_id, {})
        require(prepared.get("user_id") == self.id, "MESSAGE_SEND_FAILED")
        require(self.api.now() < prepared["expiration_date"], "MESSAGE_EXPIRED")
        return prepared

    def shares(self, prepared_id: str, chat: Chat) -> Message:
        """Send a prepared message from the share dialog."""
        prepared = self.opens_prepared(prepared_id)
        require(may_go_to(prepared, chat), "MESSAGE_SEND_FAILED")
        return self.picks(prepared["result"], chat)

    def launch_data(self, start_param: str | None = None, chat: Chat | None = None) -> str:
        """Signed, for a link followed in `chat`, or with neither for a button of the bot's."""
        user = self.to_json() | ({"allows_write_to_pm": True} if self.reachable else {})
        del user["is_bot"]
        fields: Json = {"user": user, "auth_date": int(self.api.now())}
        if chat or start_param:
            chat = chat or self.chat
            fields["start_param"] = start_param or None
            fields["chat_type"] = "sender" if chat is self.chat else chat.kind
            fields["chat_instance"] = chat.instance
        else:
            fields["query_id"] = f"query-{self.api.next_id()}"
        return launch.sign(self.api.token, fields)

    def allows_writing(self) -> None:
        self.chat.refusal = None
        grant = Message(
            self.api.next_id(), self.chat, "", "", sender=self, grants_write_access=True
        )
        self.api.updates.push(self.api.updates.make(message=self.chat.add(grant).to_json()))

    def blocks(self) -> None:
        self.chat.refusal = _BLOCKED
        self.changes_membership("member", "kicked")

    def unblocks(self) -> None:
        self.chat.refusal = None
        self.changes_membership("kicked", "member")

    def deletes_account(self) -> None:
        self.chat.refusal = "Forbidden: user is deactivated"

    def changes_membership(self, old: str, new: str, chat: Chat | None = None) -> None:
        change = {
            "chat": (chat or self.chat).to_json(),
            "from": self.to_json(),
            "date": int(self.api.now()),
            "old_chat_member": {"status": old, "user": self.api.me, "until_date": 0},
            "new_chat_member": {"status": new, "user": self.api.me, "until_date": 0},
        }
        self.api.updates.push(self.api.updates.make(my_chat_member=change))


def may_go_to(prepared: Json, chat: Chat) -> bool:
    kind = {"private": "user", "supergroup": "group"}.get(chat.kind, chat.kind)
    return bool(prepared.get(f"allow_{kind}_chats"))
