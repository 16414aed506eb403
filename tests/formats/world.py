"""A server as its users meet it: through sockets, and through the Bot API stand-in."""

import asyncio
import time

from sedma.demo.bot_api import Chat, Message
from tests.support.conversation import reads, toast
from tests.support.sockets import Client, eventually
from tests.support.telegram import sign_launch

NAMES = {1: "Jana", 2: "Jiří", 3: "Eva", 4: "Ota", 5: "Zuzana"}


class World:
    def __init__(self, server, bot_api, http, redis, behind=0):
        """`behind` is how many milliseconds the server's clock is set back."""
        self.server, self.bot_api, self.http, self.redis = server, bot_api, http, redis
        self.behind = behind
        self.clients = []
        self._users = {}

    def user(self, number):
        if number not in self._users:
            chat = self.bot_api.chats.get(number)
            user = self._users[number] = self.bot_api.user(number, name_of(number))
            user.chat.refusal = None
            if chat:
                user.chat = self.bot_api.chats[number] = chat
        return self._users[number]

    async def app(self, number, table=None, **hello):
        """That user's socket, signed in, and seated if a table is given."""
        number, signed_at = int(number), time.time() - self.behind / 1000
        client = await Client.connect(self.http, self.server.url)
        self.clients.append(client)
        await client.hello(sign_launch(number, name_of(number), auth_date=signed_at), **hello)
        assert client.welcome["type"] == "welcome", client.welcome
        if table:
            await answer(client, "table", "join", table=table)
        return client

    def message(self, place):
        chat, number = place
        [message] = [each for each in self.bot_api.chats[chat].messages if each.id == number]
        return message

    def telegram(self):
        """What Telegram would still hold after an upgrade."""
        return {
            "next_id": self.bot_api.next_id(),
            "next_update": self.bot_api.updates.make()["update_id"],
            "chats": [
                {"id": chat.id, "kind": chat.kind, "messages": list(map(_kept, chat.messages))}
                for chat in self.bot_api.chats.values()
            ],
        }

    async def restore_telegram(self, telegram):
        api = self.bot_api
        while api.next_id() < telegram["next_id"]:
            pass
        while api.updates.make()["update_id"] < telegram["next_update"]:
            pass
        for kept in telegram["chats"]:
            chat = Chat(api, kept["id"], kept["kind"])
            for fields in kept["messages"]:
                chat.messages.append(Message(chat=chat, **fields))
                message = await chat.next_message()  # It has been read.
                if message.inline_id:
                    api.inline_messages[message.inline_id] = message


def name_of(number):
    return NAMES.get(number, f"Player {number}")


def place_of(message):
    return [message.chat.id, message.id]


async def answer(client, kind, request, **fields):
    """Send a request, and give the next message of that kind. A refusal fails the test."""
    await client.send(request, **fields)
    while (message := await client.receive())["type"] != kind:
        assert message["type"] not in ("error", "closed"), (request, message)
    return message


async def polled(client, kind, request, condition, **fields):
    while not condition(message := await answer(client, kind, request, **fields)):  # noqa: ASYNC110
        await asyncio.sleep(0.5)  # Within the limits on rate.
    return message


async def search(world, number, players):
    user = world.user(number)
    message = await user.asks(f"/quick {players}")
    await toast(user, message, "Wait for people")
    await reads(message, "people only")
    return message


async def told(chat, words):
    """The chat's one message that says so."""
    [message] = await eventually(lambda: [each for each in chat.messages if words in each.text])
    return message


def _kept(message):
    return {
        name: getattr(message, name) for name in ("id", "source", "text", "markup", "inline_id")
    }
