"""Does what the chat page asks, as one of the people, and only what Telegram's apps would let."""

import secrets
from collections.abc import Callable
from typing import assert_never

from sedma.demo.bot_api import ApiError, BotApi, Chat, Message, User
from sedma.demo.bot_api.errors import Json
from sedma.demo.bot_api.formatting import TEXT_LENGTH, Entity, length, tidy
from sedma.demo.bot_api.recent import Recent
from sedma.demo.bot_api.users import QUERY_LENGTH, may_go_to
from sedma.demo.chat import links, protocol
from sedma.demo.chat.limits import Limits
from sedma.demo.chat.protocol import RefusedError
from sedma.demo.chat.views import Views
from sedma.demo.people import People
from sedma.protocol import base

OnSelfPlay = Callable[[User, bool], None]


class Messenger:
    def __init__(
        self, api: BotApi, people: People, public_url: str, on_self_play: OnSelfPlay, limits: Limits
    ) -> None:
        self.changes = api.changes
        self._api, self._people, self._limits = api, people, limits
        self._public_url, self._on_self_play = public_url, on_self_play
        self._views = Views(api, people)
        self._run = secrets.token_hex(8)
        self._typed: Recent[tuple[int, str], str] = Recent()  # by person and inline query's id

    def state(self) -> protocol.State:
        users = self._people.users.values()
        chats = [self._people.group, *(user.chat for user in users)]
        return protocol.State(
            run=self._run,
            bot=self._views.bot(),
            public_url=self._public_url,
            people=[self._views.person(user) for user in users],
            yet_to_come=self._people.yet_to_come,
            chats=[self._views.chat(chat, self._limits.messages_shown) for chat in chats],
        )

    async def handle(self, request: protocol.AnyRequest) -> base.Message:
        user = self._user(request.person)
        match request:
            case protocol.Press():
                return await self._press(user, request)
            case protocol.InlineQuery():
                return await self._inline_query(user, request)
            case protocol.ReadPrepared():
                return self._prepared(user, request.prepared)
            case protocol.Launch():
                return self._launch(user, request)
            case _:
                self._change(user, request)
                self.changes.announce()
                return base.Done()

    def _change(self, user: User, request: protocol.Change) -> None:
        match request:
            case protocol.Say():
                self._say(user, request)
            case protocol.Pick():
                self._pick(user, request)
            case protocol.Share():
                self._share(user, request)
            case protocol.AllowWriting():
                _allow_writing(user)
            case protocol.Block():
                _block(user, request.blocked)
            case protocol.SetLanguage():
                user.language = request.language
            case protocol.SelfPlay():
                self._set_self_play(user, request.on)
            case protocol.BringRegular():
                self._bring_regular()
            case _:
                assert_never(request)

    def _say(self, user: User, say: protocol.Say) -> None:
        chat = self._writable_chat(user, say.chat)
        if not 1 <= length(say.text.strip()) <= TEXT_LENGTH:
            raise RefusedError("bad_message", f"a message has 1 to {TEXT_LENGTH} characters")
        reply_to = None if say.reply_to is None else _message(chat, say.reply_to)
        text, entities = tidy(say.text, [self._mention(say.text, each) for each in say.mentions])
        marked = [entity for entity in entities if entity.user_id]
        user.says(text, chat, reply_to=reply_to, marked=marked)

    def _mention(self, text: str, mention: protocol.Mention) -> Entity:
        start, end = _index(text, mention.offset), _index(text, mention.offset + mention.length)
        return Entity("text_mention", start, end, user_id=self._user(mention.person).id)

    async def _press(self, user: User, press: protocol.Press) -> protocol.Pressed:
        message = _message(self._chat(user, press.chat), press.message)
        if press.data not in [button.get("callback_data") for button in message.buttons]:
            raise RefusedError("not_found", "the message has no such button")
        answer = await self._answer(user.presses_data(message, press.data))
        return protocol.Pressed(
            answer.get("text", ""), answer.get("show_alert", False), answer.get("url")
        )

    async def _inline_query(
        self, user: User, typed: protocol.InlineQuery
    ) -> protocol.InlineResults:
        self._writable_chat(user, typed.chat)
        if length(typed.query) > QUERY_LENGTH:
            raise RefusedError("bad_message", f"a query has at most {QUERY_LENGTH} characters")
        query_id = user.types_inline(typed.query)
        self._typed[user.id, query_id] = typed.query
        answer = await self._answer(query_id)
        results = [self._views.result(result) for result in answer.get("results", [])]
        button = self._views.above_results(answer.get("button"))
        return protocol.InlineResults(query_id, results, button)

    async def _answer(self, query_id: str) -> Json:
        try:
            return await self._api.answer_to(query_id, self._limits.answer_seconds)
        except TimeoutError:
            raise RefusedError("no_answer", "the bot did not answer") from None

    def _pick(self, user: User, pick: protocol.Pick) -> None:
        chat = self._writable_chat(user, pick.chat)
        query = self._typed.get((user.id, pick.query_id))
        results = self._api.answers.get(pick.query_id, {}).get("results", [])
        result = next((each for each in results if each["id"] == pick.result), None)
        if query is None or result is None:
            raise RefusedError("not_found", "this person was offered no such result")
        user.picks(result, chat, feedback=True, query=query)

    def _prepared(self, user: User, prepared_id: str) -> protocol.Prepared:
        try:
            prepared = user.opens_prepared(prepared_id)
        except ApiError as error:
            if "MESSAGE_EXPIRED" in str(error):
                raise RefusedError("expired", "the prepared message has expired") from None
            raise RefusedError("not_found", "this person has no such prepared message") from None
        # A person's only private chat here is with the bot, which needs a permission of its own.
        with_bot = prepared.get("allow_bot_chats") and not user.blocked
        chats = [self._people.group, *([user.chat] if with_bot else [])]
        allowed = [chat.id for chat in chats if may_go_to(prepared, chat)]
        return protocol.Prepared(self._views.result(prepared["result"]), allowed)

    def _share(self, user: User, share: protocol.Share) -> None:
        chat = self._writable_chat(user, share.chat)
        if chat.id not in self._prepared(user, share.prepared).chats:
            raise RefusedError("not_allowed", "the message may not go to that chat")
        user.shares(share.prepared, chat)

    def _launch(self, user: User, launch: protocol.Launch) -> base.Message:
        chat = self._chat(user, launch.chat)
        if launch.source == "link":
            answer = links.follow(user, chat, launch.url, self._public_url)
        elif launch.source == "web_app":
            answer = links.open_app(user, chat, launch.url, self._public_url)
        elif menu := self._views.menu_button(user):
            answer = links.open_app(user, chat, menu.url, self._public_url)
        else:
            raise RefusedError("not_found", "the bot has set no menu button")
        if isinstance(answer, protocol.Launched):
            self._set_self_play(user, False)
        return answer

    def _set_self_play(self, user: User, on: bool) -> None:
        playing = self._people.self_playing
        if on != (user.id in playing):
            (playing.add if on else playing.remove)(user.id)
            self._on_self_play(user, on)
            self.changes.announce()

    def _bring_regular(self) -> None:
        if not self._people.yet_to_come:
            raise RefusedError("not_allowed", "all the regulars are here")
        self._set_self_play(self._people.add_next(), True)

    def _user(self, person: int) -> User:
        if person not in self._people.users:
            raise RefusedError("not_found", "there is no such person")
        return self._people.users[person]

    def _chat(self, user: User, chat_id: int) -> Chat:
        for chat in (user.chat, self._people.group):
            if chat.id == chat_id:
                return chat
        raise RefusedError("not_found", "this person has no such chat")

    def _writable_chat(self, user: User, chat_id: int) -> Chat:
        chat = self._chat(user, chat_id)
        if chat is user.chat:
            _refuse_if_blocked(user)
        return chat


def _message(chat: Chat, message_id: int) -> Message:
    for message in chat.history:
        if message.id == message_id:
            return message
    raise RefusedError("not_found", "the chat has no such message")


def _index(text: str, units: int) -> int:
    """From a position in UTF-16 units to one in the string."""
    before = text.encode("utf-16-le")[: 2 * units].decode("utf-16-le", "ignore")
    if length(before) != units:
        raise RefusedError("bad_message", "a mention must cover whole characters of the text")
    return len(before)


def _allow_writing(user: User) -> None:
    _refuse_if_blocked(user)
    if not user.reachable:
        user.allows_writing()


def _block(user: User, blocked: bool) -> None:
    if blocked == user.blocked:
        return
    if not blocked:
        user.unblocks()
    elif user.reachable:
        user.blocks()
    else:
        raise RefusedError("not_allowed", "this person has not started the bot")


def _refuse_if_blocked(user: User) -> None:
    if user.blocked:
        raise RefusedError("blocked", "unblock the bot first")
