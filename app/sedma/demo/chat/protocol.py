"""The chat page's socket. It is private to the demo, and may change with any release.

The server sends `state` at once and after every change, and answers each request by its `id`.
"""

from typing import Annotated, Generic, Literal, TypeVar

from msgspec import Meta, Struct

from sedma.protocol.base import Done, Message, RequestId, type_name

Language = Literal["cs", "sk", "en", "de"]  # the last shows what a language without texts gets
Style = Literal["bold", "italic", "underline", "strike", "spoiler", "code", "pre", "quote"]
Reason = Literal[
    "bad_message",
    "rate_limited",
    "not_found",  # no such person, chat, message, button or result
    "not_allowed",
    "blocked",  # the person has blocked the bot
    "expired",
    "no_answer",  # the bot did not answer in time
    "outside",  # the link leads out of the demo
]
_Short = Annotated[str, Meta(max_length=256)]


class Span(Struct):
    """A run of plain text. `url`, `person` or `command` makes it something to tap."""

    text: str
    styles: list[Style] = []
    url: str | None = None
    person: int | None = None
    command: str | None = None


class Button(Struct):
    """`value` is for `press` if the kind is `callback`, and for `launch` if `url` or `web_app`.

    Otherwise it is the text to copy, or the inline query to begin in a chosen chat or here.
    """

    text: str
    kind: Literal["callback", "url", "web_app", "copy", "inline", "inline_here"]
    value: str


class Photo(Struct):
    path: str  # on this server
    width: int
    height: int


class ChatMessage(Struct):
    id: int
    sender: int  # a person's id, or the bot's
    via_bot: bool
    date: int  # in seconds
    edited: bool
    reply_to: int | None
    service: Literal["write_access_allowed"] | None  # such a message has no text
    photo: Photo | None  # the text is then its caption
    spans: list[Span]
    buttons: list[list[Button]]


class Chat(Struct):
    """A private chat has its person's id, and the bot's name for a title."""

    id: int
    kind: Literal["private", "group"]
    title: str
    members: list[int]
    messages: list[ChatMessage]  # the latest, oldest first


class Command(Struct):
    command: str  # without the slash
    description: str


class MenuButton(Struct):
    text: str
    url: str


class Person(Struct):
    id: int
    name: str
    username: str | None
    language: Language
    started: bool
    may_write: bool  # the bot may write to them
    blocked: bool
    self_playing: bool
    commands: list[Command]
    menu_button: MenuButton | None
    bot_description: str  # what their empty chat with the bot shows


class Bot(Struct):
    id: int
    name: str
    username: str


class State(Message):
    run: str  # new at each start, after which earlier launch data is worthless
    bot: Bot
    public_url: str  # the made-up address by which the bot knows the Mini App
    people: list[Person]
    yet_to_come: int  # how many more regulars can be brought in
    chats: list[Chat]


class Refusal(Message, tag="error"):
    """`detail` is English for a developer."""

    reason: Reason
    detail: str


class RefusedError(Exception):
    def __init__(self, reason: Reason, detail: str) -> None:
        super().__init__(detail)
        self.refusal = Refusal(reason, detail)


class Pressed(Message):
    """A toast, or with `alert` a box to dismiss. An empty text shows nothing."""

    text: str
    alert: bool
    url: str | None


class InlineResult(Struct):
    id: str
    title: str
    description: str
    spans: list[Span]
    buttons: list[list[Button]]


class InlineResults(Message):
    query_id: str
    results: list[InlineResult]
    button: Button | None  # stands above the results


class Prepared(Message):
    result: InlineResult
    chats: list[int]  # where this person may send it


class Launched(Message):
    """Open the Mini App at `path` on this server, with `init_data` in the hash."""

    path: str
    init_data: str


class OpenChat(Message):
    """The link leads to the chat with the bot, where Start would say `text`."""

    chat: int
    text: str | None


class OpenPage(Message):
    """The link leads to a page of this server, which opens beside the chat."""

    path: str


class Draft(Message):
    """The link asks for a chat, and puts this in its text box."""

    text: str


AnswerT = TypeVar("AnswerT", bound=Message)


class Request(Struct, Generic[AnswerT], tag=type_name, kw_only=True):
    """What one of the people does."""

    id: RequestId | None = None
    person: int


class Mention(Struct):
    """Of someone picked by name. It counts UTF-16 units, as JavaScript does."""

    offset: Annotated[int, Meta(ge=0)]
    length: Annotated[int, Meta(ge=1)]
    person: int


class Say(Request[Done]):
    """Commands, links and @usernames in the text are found without being listed."""

    chat: int
    text: str
    reply_to: int | None = None
    mentions: Annotated[list[Mention], Meta(max_length=50)] = []


class Press(Request[Pressed]):
    chat: int
    message: int
    data: _Short


class InlineQuery(Request[InlineResults]):
    chat: int
    query: _Short


class Pick(Request[Done]):
    chat: int
    query_id: _Short
    result: _Short


class ReadPrepared(Request[Prepared]):
    prepared: _Short


class Share(Request[Done]):
    chat: int
    prepared: _Short


class Launch(Request[Launched | OpenChat | OpenPage | Draft]):
    """Follow a link, a `web_app` button or the menu button, from `chat`.

    Opening the Mini App ends the person's self-play.
    """

    chat: int
    source: Literal["link", "web_app", "menu"]
    url: Annotated[str, Meta(max_length=4096)] = ""  # the menu button needs none


class AllowWriting(Request[Done]):
    pass


class Block(Request[Done]):
    blocked: bool


class SetLanguage(Request[Done]):
    language: Language


class SelfPlay(Request[Done]):
    on: bool


class BringRegular(Request[Done]):
    """One more made-up person joins the group, and plays by themselves."""


Change = Say | Pick | Share | AllowWriting | Block | SetLanguage | SelfPlay | BringRegular
AnyRequest = Change | Press | InlineQuery | ReadPrepared | Launch
Unasked = State | Refusal
