"""The people's side of the stand-in: users, their chats, and what the bot wrote there."""

import re
from dataclasses import dataclass

from tests.support.bot_api.checks import ApiError, length, require, visible_text
from tests.support.bot_api.updates import until

CANNOT_INITIATE = "Forbidden: bot can't initiate conversation with a user"


@dataclass
class Message:
    """A message by the bot, or sent through it. `text` is what a reader sees of `source`."""

    id: int
    chat: "Chat"
    source: str
    text: str
    markup: dict | None
    inline_id: str | None = None
    topic: int | None = None

    @property
    def buttons(self):
        return [button for row in (self.markup or {}).get("inline_keyboard", []) for button in row]

    def button(self, label):
        [button] = [button for button in self.buttons if label in button["text"]]
        return button

    def to_json(self):
        api = self.chat.api
        return {
            "message_id": self.id,
            "date": int(api.now()),
            "chat": self.chat.to_json(),
            "from": api.me,
            "text": self.text,
            **({"reply_markup": self.markup} if self.buttons else {}),
        }


class Chat:
    def __init__(self, api, chat_id, kind):
        self.api, self.id, self.kind = api, chat_id, kind
        self.messages = []
        self.refusal = None  # the description of the 403 that writing here gets
        self.migrated_to = None
        self.bot_spoke_last = True  # among bots; in privacy mode a bare command needs it
        self._read = 0
        api.chats[chat_id] = self

    def to_json(self):
        title = {} if self.kind == "private" else {"title": "Hospoda"}
        return {"id": self.id, "type": self.kind, **title}

    async def next_message(self):
        """Wait for the first of the bot's messages that this method has not returned yet."""
        await until(lambda: len(self.messages) > self._read)
        self._read += 1
        return self.messages[self._read - 1]

    def check_writable(self):
        if self.migrated_to:
            raise ApiError(
                400,
                "Bad Request: group chat was upgraded to a supergroup chat",
                migrate_to_chat_id=self.migrated_to.id,
            )
        if self.refusal:
            raise ApiError(403, self.refusal)

    def kick_bot(self):
        self.refusal = f"Forbidden: bot was kicked from the {self.kind} chat"

    def migrate(self, by):
        """Upgrade this group, and return the supergroup."""
        self.migrated_to = Chat(self.api, self.id - 1_000_000_000_000, "supergroup")
        self.api.updates.push(by.update(self, migrate_to_chat_id=self.migrated_to.id))
        self.api.updates.push(by.update(self.migrated_to, migrate_from_chat_id=self.id))
        return self.migrated_to


class User:
    def __init__(self, api, user_id, name, language):
        self.api, self.id, self.name, self.language = api, user_id, name, language
        self.chat = Chat(api, user_id, "private")
        self.chat.refusal = CANNOT_INITIATE

    def to_json(self):
        language = {"language_code": self.language} if self.language else {}
        return {"id": self.id, "is_bot": False, "first_name": self.name, **language}

    def update(self, chat, **content):
        message = {
            "message_id": self.api.next_id(),
            "date": int(self.api.now()),
            "chat": chat.to_json(),
            "from": self.to_json(),
        }
        return self.api.updates.make(message=message | content)

    def writes(self, text, chat=None, **fields):
        """Return the update for a message, without sending it to the bot."""
        chat = chat or self.chat
        if chat is self.chat:
            chat.refusal = None
        if command := re.match(r"/\w+(@\w+)?", text):
            fields["entities"] = [{"type": "bot_command", "offset": 0, "length": command.end()}]
        return self.update(chat, text=text, **fields)

    def says(self, text, chat=None, **fields):
        """Write to the bot, or in a group, where privacy mode decides whether it hears."""
        chat, me = chat or self.chat, self.api.me
        update = self.writes(text, chat, **fields)
        command = re.match(r"/\w+(?:@(\w+))?", text)
        addressed = command and (
            command[1] == me["username"] if command[1] else chat.bot_spoke_last
        )
        if chat is self.chat or me["can_read_all_group_messages"] or addressed:
            self.api.updates.push(update)
        return update

    async def asks(self, text, chat=None, **fields):
        """Say something, and wait for the bot's next message in that chat."""
        self.says(text, chat, **fields)
        return await (chat or self.chat).next_message()

    def presses(self, message, label):
        """Press a callback button. Return the query's id, for `api.answer_to`."""
        where = (
            {"inline_message_id": message.inline_id}
            if message.inline_id
            else {"message": message.to_json()}
        )
        data = message.button(label)["callback_data"]
        return self._query("callback_query", chat_instance=str(message.chat.id), data=data, **where)

    def types_inline(self, query=""):
        """Type `@bot query` in some chat. Return the query's id, for `api.answer_to`."""
        assert self.api.me["supports_inline_queries"], "inline mode is off"
        assert length(query) <= 256, "no client sends so long a query"
        return self._query("inline_query", query=query, offset="")

    def _query(self, kind, **fields):
        query_id = str(self.api.next_id())
        self.api.open_queries[kind, query_id] = self.api.now()
        query = {"id": query_id, "from": self.to_json(), **fields}
        self.api.updates.push(self.api.updates.make(**{kind: query}))
        return query_id

    def picks(self, result, chat, *, feedback=False):
        """Post an inline result. The bot hears of it only with `feedback`."""
        content, markup = result["input_message_content"], result.get("reply_markup")
        source = content["message_text"]
        text = visible_text(source, content.get("parse_mode"))
        message = Message(self.api.next_id(), chat, source, text, markup)
        chat.messages.append(message)
        chosen = {"result_id": result["id"], "from": self.to_json(), "query": ""}
        if markup:
            chosen["inline_message_id"] = message.inline_id = f"inline-{message.id}"
            self.api.inline_messages[message.inline_id] = message
        if feedback:
            self.api.updates.push(self.api.updates.make(chosen_inline_result=chosen))
        return message

    def shares(self, prepared_id, chat):
        """Send a prepared message from the share dialog."""
        prepared = self.api.prepared[prepared_id]
        require(prepared["user_id"] == self.id, "MESSAGE_SEND_FAILED")
        require(self.api.now() < prepared["expiration_date"], "MESSAGE_EXPIRED")
        kind = {"private": "user", "supergroup": "group"}.get(chat.kind, chat.kind)
        require(prepared.get(f"allow_{kind}_chats"), "MESSAGE_SEND_FAILED")
        return self.picks(prepared["result"], chat)

    def allows_writing(self):
        self.chat.refusal = None
        self.api.updates.push(self.update(self.chat, write_access_allowed={"from_request": True}))

    def blocks(self):
        self.chat.refusal = "Forbidden: bot was blocked by the user"
        self._changes_membership("member", "kicked")

    def unblocks(self):
        self.chat.refusal = None
        self._changes_membership("kicked", "member")

    def deletes_account(self):
        self.chat.refusal = "Forbidden: user is deactivated"

    def _changes_membership(self, old, new):
        change = {
            "chat": self.chat.to_json(),
            "from": self.to_json(),
            "date": int(self.api.now()),
            "old_chat_member": {"status": old, "user": self.api.me, "until_date": 0},
            "new_chat_member": {"status": new, "user": self.api.me, "until_date": 0},
        }
        self.api.updates.push(self.api.updates.make(my_chat_member=change))
