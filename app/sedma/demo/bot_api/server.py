"""The stand-in's HTTP server, what it remembers, and the ways to make it fail."""

import asyncio
import inspect
import itertools
import json
import time
from collections import deque
from dataclasses import dataclass

from aiohttp import web

from sedma.demo.bot_api import recent
from sedma.demo.bot_api.changes import Changes
from sedma.demo.bot_api.chats import Chat, Message
from sedma.demo.bot_api.errors import ApiError, Json, too_many_requests
from sedma.demo.bot_api.methods import METHODS
from sedma.demo.bot_api.recent import Recent
from sedma.demo.bot_api.updates import Updates
from sedma.demo.bot_api.users import User

# A form carries only strings. These fields hold JSON, as do the flags that begin with "allow_".
_JSON_FIELDS = {"allowed_updates", "button", "cache_time", "chat_id", "commands", "limit", "offset"}
_JSON_FIELDS |= {"drop_pending_updates", "is_personal", "menu_button", "message_id", "result"}
_JSON_FIELDS |= {"message_thread_id", "reply_markup", "results", "scope", "show_alert", "timeout"}
_JSON_FIELDS |= {"user_id", "reply_parameters", "link_preview_options"}
_NAMES = {name.lower(): name for name in METHODS}
# So that an update's id never passes for a message's.
_UPDATE_IDS_AHEAD = 700_000
_UPLOAD_BYTES = 50 * 2**20


@dataclass
class Call:
    method: str
    params: Json
    at: float
    status: int | None = None  # None until it is answered


class BotApi:
    def __init__(self, token: str, *, username: str, first_id: int | None = None) -> None:
        """Ids start from the clock, since the bot remembers those of an earlier run."""
        first_id = first_id or time.time_ns() // 1_000_000
        self.url = ""
        self.token = token
        # Change the flags before the bot starts, as BotFather would.
        self.me: Json = {
            "id": int(token.split(":")[0]),
            "is_bot": True,
            "first_name": "Sedma",
            "username": username,
            "has_main_web_app": True,
            "supports_inline_queries": True,
            "can_join_groups": True,
            "can_read_all_group_messages": False,
        }
        self.down = False  # drop every connection unanswered
        self.flood_control = False  # answer 429 past Telegram's published rates
        self.rate_scale: float = 1  # a factor on the spans of those rates
        self.changes = Changes()
        self.calls: list[Call] = []
        self.updates: Updates = Updates(self.now, self.changes, first_id + _UPDATE_IDS_AHEAD)
        self.users: dict[int, User] = {}
        self.chats: dict[int, Chat] = {}
        self.commands: dict[tuple[str, str], list[Json]] = {}  # by (scope, language)
        self.profile: dict[tuple[str, str], str] = {}  # by (field, language)
        self.menu_buttons: dict[int | None, Json] = {None: {"type": "commands"}}  # by chat id
        self.open_queries: Recent[tuple[str, str], float] = Recent()
        self.answers: Recent[str, Json] = Recent()
        self.prepared: Recent[str, Json] = Recent()
        self.inline_messages: Recent[str, Message] = Recent()
        self.writes: deque[tuple[float, int]] = deque(maxlen=recent.KEPT)
        self.next_id = itertools.count(first_id).__next__
        self._skipped: float = 0
        self._failures: dict[str, list[ApiError]] = {}
        self._gates: dict[tuple[str, int | None], asyncio.Event] = {}
        self._runner: web.AppRunner | None = None

    def user(
        self,
        user_id: int,
        name: str = "Jana",
        *,
        language: str | None = "en",
        username: str | None = None,
    ) -> User:
        """A user who has not started the bot yet."""
        return User(self, user_id, name, language, username)

    def group(self, kind: str = "group") -> Chat:
        return Chat(self, -self.next_id(), kind)

    def now(self) -> float:
        return time.time() + self._skipped

    def skip(self, seconds: float) -> None:
        """Move Telegram's clock on, to expire queries, updates and prepared messages."""
        self._skipped += seconds
        self.changes.announce()

    def fail(
        self,
        method: str,
        status: int = 502,
        description: str = "Bad Gateway",
        *,
        retry_after: int | None = None,
        times: int = 1,
    ) -> None:
        """Refuse the next calls of a method. With `retry_after` the refusal is a 429."""
        error = too_many_requests(retry_after) if retry_after else ApiError(status, description)
        self._failures.setdefault(method, []).extend([error] * times)

    def hold(self, method: str, chat: Chat | None = None) -> asyncio.Event:
        """Keep calls of a method waiting, with no effect, until the returned event is set."""
        gate = self._gates[method, chat.id if chat else None] = asyncio.Event()
        return gate

    def calls_to(self, method: str) -> list[Call]:
        return [call for call in self.calls if call.method == method]

    async def called(self, method: str, times: int = 1) -> Call:
        """Wait until a method has been called that often, and return that call."""
        await self.changes.until(lambda: len(self.calls_to(method)) >= times)
        return self.calls_to(method)[times - 1]

    async def answer_to(self, query_id: str, seconds: float = 30) -> Json:
        """Wait for the bot's answer to a button press or an inline query."""
        return await self.changes.until(lambda: self.answers.get(query_id), seconds)

    async def start(self) -> None:
        app = web.Application(client_max_size=_UPLOAD_BYTES)
        app.router.add_route("*", "/bot{token}/{method}", self._handle)
        self._runner = web.AppRunner(
            app, access_log=None, handler_cancellation=True, shutdown_timeout=0.1
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"

    async def close(self) -> None:
        await self.updates.close()
        if self._runner:
            await self._runner.cleanup()

    async def _handle(self, request: web.Request) -> web.Response:
        name = request.match_info["method"]
        call = Call(_NAMES.get(name.lower(), name), await _parameters(request), self.now())
        recent.append(self.calls, call)
        self.changes.announce()
        try:
            result = None if self.down else await self._run(request.match_info["token"], call)
            status, body = 200, {"ok": True, "result": result}
        except ApiError as error:
            status, body = error.status, error.body
        if not self.down:
            call.status = status
        elif request.transport:
            request.transport.abort()
        self.changes.announce()
        return web.json_response(body, status=status)

    async def _run(self, token: str, call: Call) -> object:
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


async def _parameters(request: web.Request) -> Json:
    if request.content_type == "application/json":
        return dict(await request.json())
    form: Json = {**request.query, **await request.post()}
    # An upload is a part of its own, which a field may name as `attach://PART`.
    files = {
        name: each.file.read() for name, each in form.items() if isinstance(each, web.FileField)
    }
    form |= files
    if (part := str(form.get("photo")).removeprefix("attach://")) in files:
        form["photo"] = form.pop(part)
    return {
        name: json.loads(value) if name in _JSON_FIELDS or name.startswith("allow_") else value
        for name, value in form.items()
    }
