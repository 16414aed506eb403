"""A stand-in for Telegram's Bot API server, strict where Telegram is.

    jana, pub = bot_api.user(1, "Jana", language="cs"), bot_api.group()
    invitation = await jana.asks("/play", pub)
    link = invitation.buttons[0]["url"]

It follows Telegram's documentation and has not been compared with the real server.
"""

import asyncio
import inspect
import itertools
import json
import time
from dataclasses import dataclass

import pytest
from aiohttp import web

from tests.support.bot_api.chats import Chat, User
from tests.support.bot_api.checks import ApiError
from tests.support.bot_api.methods import METHODS, too_many_requests
from tests.support.bot_api.updates import Updates, until
from tests.support.telegram import TOKEN

# A form carries only strings. These fields hold JSON, as do the flags that begin with "allow_".
_JSON_FIELDS = {"allowed_updates", "button", "cache_time", "chat_id", "commands", "limit", "offset"}
_JSON_FIELDS |= {"drop_pending_updates", "is_personal", "menu_button", "message_id", "result"}
_JSON_FIELDS |= {"message_thread_id", "reply_markup", "results", "scope", "show_alert", "timeout"}
_JSON_FIELDS |= {"user_id", "reply_parameters", "link_preview_options"}
_NAMES = {name.lower(): name for name in METHODS}


@dataclass
class Call:
    method: str
    params: dict
    at: float
    status: int | None = None  # None until it is answered


class BotApi:
    def __init__(self):
        self.url = None
        self.token = TOKEN
        # Change the flags before the bot starts, as BotFather would.
        self.me = {
            "id": int(TOKEN.split(":")[0]),
            "is_bot": True,
            "first_name": "Sedma",
            "username": "sedma_test_bot",
            "has_main_web_app": True,
            "supports_inline_queries": True,
            "can_join_groups": True,
            "can_read_all_group_messages": False,
        }
        self.down = False  # drop every connection unanswered
        self.flood_control = False  # answer 429 past Telegram's published rates
        self.rate_scale = 1  # a factor on the spans of those rates
        self.calls = []
        self.updates = Updates(self.now)
        self.chats = {}
        self.commands = {}  # by (scope, language)
        self.profile = {}  # by (field, language)
        self.menu_buttons = {None: {"type": "commands"}}  # by chat id
        self.open_queries = {}
        self.answers = {}
        self.prepared = {}
        self.inline_messages = {}
        self.writes = []
        self.next_id = itertools.count(1).__next__
        self._skipped = 0
        self._failures = {}
        self._gates = {}
        self._runner = None

    def user(self, user_id, name="Jana", *, language="en"):
        """A user who has not started the bot yet."""
        return User(self, user_id, name, language)

    def group(self, kind="group"):
        return Chat(self, -self.next_id(), kind)

    def now(self):
        return time.time() + self._skipped

    def skip(self, seconds):
        """Move Telegram's clock on, to expire queries, updates and prepared messages."""
        self._skipped += seconds

    def fail(self, method, status=502, description="Bad Gateway", *, retry_after=None, times=1):
        """Refuse the next calls of a method. With `retry_after` the refusal is a 429."""
        error = too_many_requests(retry_after) if retry_after else ApiError(status, description)
        self._failures.setdefault(method, []).extend([error] * times)

    def hold(self, method, chat=None):
        """Keep calls of a method waiting, with no effect, until the returned event is set."""
        gate = self._gates[method, chat and chat.id] = asyncio.Event()
        return gate

    def calls_to(self, method):
        return [call for call in self.calls if call.method == method]

    async def called(self, method, times=1):
        """Wait until a method has been called that often, and return that call."""
        await until(lambda: len(self.calls_to(method)) >= times)
        return self.calls_to(method)[times - 1]

    async def answer_to(self, query_id):
        """Wait for the bot's answer to a button press or an inline query."""
        return await until(lambda: self.answers.get(query_id))

    async def start(self):
        app = web.Application()
        app.router.add_route("*", "/bot{token}/{method}", self._handle)
        self._runner = web.AppRunner(
            app, access_log=None, handler_cancellation=True, shutdown_timeout=0.1
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"

    async def close(self):
        await self.updates.close()
        await self._runner.cleanup()

    async def _handle(self, request):
        name = request.match_info["method"]
        call = Call(_NAMES.get(name.lower(), name), await _parameters(request), self.now())
        self.calls.append(call)
        try:
            result = None if self.down else await self._run(request.match_info["token"], call)
            status, body = 200, {"ok": True, "result": result}
        except ApiError as error:
            status, body = error.status, error.body
        if self.down:
            request.transport.abort()
        else:
            call.status = status
        return web.json_response(body, status=status)

    async def _run(self, token, call):
        if token != self.token:
            raise ApiError(401, "Unauthorized")
        if call.method not in METHODS:
            raise ApiError(404, "Not Found")
        for chat_id in (None, call.params.get("chat_id")):
            if gate := self._gates.get((call.method, chat_id)):
                await gate.wait()
        if failures := self._failures.get(call.method):
            raise failures.pop(0)
        result = METHODS[call.method](self, call.params)
        return await result if inspect.isawaitable(result) else result


async def _parameters(request):
    if request.content_type == "application/json":
        return await request.json()
    return {
        name: json.loads(value) if name in _JSON_FIELDS or name.startswith("allow_") else value
        for name, value in {**request.query, **await request.post()}.items()
    }


@pytest.fixture
async def bot_api(timings):
    api = BotApi()
    api.rate_scale = timings.telegram_rate_scale
    await api.start()
    yield api
    await api.close()
