"""What the chat page is shown of the stand-in."""

from functools import lru_cache
from itertools import pairwise

from sedma.demo.bot_api import BotApi, Chat, Message, User
from sedma.demo.bot_api.errors import Json
from sedma.demo.bot_api.formatting import Entity, parse
from sedma.demo.chat import protocol
from sedma.demo.chat.protocol import Button, Span, Style
from sedma.demo.people import People

_STYLES: dict[str, Style] = {
    "bold": "bold",
    "italic": "italic",
    "underline": "underline",
    "strikethrough": "strike",
    "spoiler": "spoiler",
    "code": "code",
    "pre": "pre",
    "blockquote": "quote",
}
_LANGUAGES: dict[str | None, protocol.Language] = {"cs": "cs", "sk": "sk", "de": "de"}

_Usernames = tuple[tuple[str, int], ...]


class Views:
    def __init__(self, api: BotApi, people: People) -> None:
        self._api, self._people = api, people
        known = [(user.username, user.id) for user in people.users.values()]
        known.append((api.me["username"], api.me["id"]))
        self._usernames = tuple((f"@{name.lower()}", number) for name, number in known if name)

    def bot(self) -> protocol.Bot:
        me = self._api.me
        return protocol.Bot(me["id"], me["first_name"], me["username"])

    def person(self, user: User) -> protocol.Person:
        api, language = self._api, user.language or ""
        commands = api.commands.get(("default", language)) or api.commands.get(("default", ""), [])
        about = api.profile.get(("description", language)) or api.profile.get(("description", ""))
        return protocol.Person(
            id=user.id,
            name=user.name,
            username=user.username,
            language=_LANGUAGES.get(language, "en"),
            started=user.started,
            may_write=user.reachable,
            blocked=user.blocked,
            self_playing=user.id in self._people.self_playing,
            commands=[protocol.Command(each["command"], each["description"]) for each in commands],
            menu_button=self.menu_button(user),
            bot_description=about or "",
        )

    def menu_button(self, user: User) -> protocol.MenuButton | None:
        button = self._api.menu_buttons.get(user.id)
        if not button or button["type"] == "default":
            button = self._api.menu_buttons[None]
        if button["type"] != "web_app":
            return None
        return protocol.MenuButton(button["text"], button["web_app"]["url"])

    def chat(self, chat: Chat, shown: int) -> protocol.Chat:
        messages = [self._message(message) for message in chat.history[-shown:]]
        if chat.kind == "private":
            return protocol.Chat(chat.id, "private", self.bot().name, [chat.id], messages)
        return protocol.Chat(chat.id, "group", chat.title, list(self._people.users), messages)

    def result(self, result: Json) -> protocol.InlineResult:
        content = result["input_message_content"]
        text, entities = parse(content["message_text"], content.get("parse_mode"))
        return protocol.InlineResult(
            id=result["id"],
            title=result["title"],
            description=result.get("description", ""),
            spans=_spans(text, entities, self._usernames),
            buttons=_keyboard(result.get("reply_markup")),
        )

    def above_results(self, button: Json | None) -> Button | None:
        if not button or "start_parameter" not in button:
            return None
        link = f"https://t.me/{self.bot().username}?start={button['start_parameter']}"
        return Button(button["text"], "url", link)

    def _message(self, message: Message) -> protocol.ChatMessage:
        photo, path = message.photo, f"/chat/photos/{message.chat.id}/{message.id}"
        return protocol.ChatMessage(
            id=message.id,
            sender=message.sender.id if message.sender else self._api.me["id"],
            via_bot=message.via_bot,
            date=message.date,
            edited=message.edited,
            reply_to=message.reply_to,
            service="write_access_allowed" if message.grants_write_access else None,
            photo=protocol.Photo(path, photo.width, photo.height) if photo else None,
            spans=_spans(message.text, message.entities, self._usernames),
            buttons=_keyboard(message.markup),
        )


@lru_cache(maxsize=1024)  # Every change draws every chat again.
def _spans(text: str, entities: tuple[Entity, ...], usernames: _Usernames) -> list[Span]:
    edges = {0, len(text), *(edge for each in entities for edge in (each.start, each.end))}
    spans = []
    for start, end in pairwise(sorted(edges)):
        span = Span(text[start:end])
        for entity in entities:
            if entity.start <= start < entity.end:
                _mark(span, entity, text[entity.start : entity.end], usernames)
        spans.append(span)
    return spans


def _mark(span: Span, entity: Entity, marked: str, usernames: _Usernames) -> None:
    match entity.type:
        case "bot_command":
            span.command = marked
        case "url":
            span.url = marked if marked.startswith("http") else f"https://{marked}"
        case "text_link":
            span.url = entity.url
        case "mention":
            span.person = dict(usernames).get(marked.lower())
        case "text_mention":
            span.person = entity.user_id
        case kind if kind in _STYLES:
            span.styles.append(_STYLES[kind])


def _keyboard(markup: Json | None) -> list[list[Button]]:
    rows = (markup or {}).get("inline_keyboard", [])
    return [[_button(button) for button in row] for row in rows if row]


def _button(button: Json) -> Button:
    text = button["text"]
    match button:
        case {"callback_data": data}:
            return Button(text, "callback", data)
        case {"url": url}:
            return Button(text, "url", url)
        case {"web_app": {"url": url}}:
            return Button(text, "web_app", url)
        case {"copy_text": {"text": copied}}:
            return Button(text, "copy", copied)
        case {"switch_inline_query_current_chat": query}:
            return Button(text, "inline_here", query)
        case {"switch_inline_query_chosen_chat": chosen}:
            return Button(text, "inline", chosen.get("query", ""))
        case _:
            return Button(text, "inline", button["switch_inline_query"])
