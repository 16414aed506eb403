"""A message's text as a reader sees it, and the entities that mark parts of it."""

import html
import re
from collections.abc import Iterable
from typing import NamedTuple

from sedma.demo.bot_api.errors import bad_request, require

TEXT_LENGTH = 4096
_MOST_ENTITIES = 100

_TAGS = {
    "a": "text_link",
    "blockquote": "blockquote",
    "code": "code",
    "pre": "pre",
    "tg-emoji": "custom_emoji",
    **dict.fromkeys(["b", "strong"], "bold"),
    **dict.fromkeys(["i", "em"], "italic"),
    **dict.fromkeys(["u", "ins"], "underline"),
    **dict.fromkeys(["s", "strike", "del"], "strikethrough"),
    **dict.fromkeys(["span", "tg-spoiler"], "spoiler"),
}
_TAG = re.compile(r"<(/?)([a-z-]+)(\s[^<>]*)?>", re.IGNORECASE)
_HREF = re.compile(r"""\shref=(["'])(.*?)\1""", re.IGNORECASE)
_ESCAPE = re.compile(r"&(?:lt|gt|amp|quot|#\d+|#x[0-9a-fA-F]+);")
_USER_LINK = re.compile(r"tg://user\?id=(\d{1,19})")
_UNMARKED = re.compile(
    r"(?P<url>\b(?:https?://|t\.me/)[^\s<>]*[^\s<>.,:;!?)\"'])"
    r"|(?<![\w/<>])(?P<bot_command>/\w+(?:@\w+)?)"
    r"|(?<!\w)(?P<mention>@[A-Za-z]\w{3,31})"
)
_VERBATIM = {"code", "pre", "text_link", "text_mention"}


class Entity(NamedTuple):
    """`start` and `end` index a Python string, where the Bot API counts UTF-16 units."""

    type: str
    start: int
    end: int
    url: str | None = None
    user_id: int | None = None


def length(text: str) -> int:
    """Telegram counts UTF-16 units."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def parse(source: str, parse_mode: str | None) -> tuple[str, tuple[Entity, ...]]:
    require(parse_mode in (None, "HTML"), "unsupported parse_mode")
    return tidy(*_from_html(source)) if parse_mode else tidy(source, [])


def tidy(whole: str, marked: Iterable[Entity]) -> tuple[str, tuple[Entity, ...]]:
    """Trim a text and find its commands, links and usernames, as Telegram does on sending."""
    text, cut = whole.strip(), len(whole) - len(whole.lstrip())
    require(text, "message text is empty")
    require(length(text) <= TEXT_LENGTH, "message is too long")
    moved = [
        each._replace(start=max(each.start - cut, 0), end=min(each.end - cut, len(text)))
        for each in marked
    ]
    return text, with_unmarked(text, [each for each in moved if each.start < each.end])


def with_unmarked(text: str, marked: Iterable[Entity] = ()) -> tuple[Entity, ...]:
    entities = list(marked)
    verbatim = [each for each in entities if each.type in _VERBATIM]
    for found in _UNMARKED.finditer(text):
        if not any(each.start < found.end() and found.start() < each.end for each in verbatim):
            entities.append(Entity(str(found.lastgroup), *found.span()))
    return tuple(sorted(entities, key=lambda each: each.start)[:_MOST_ENTITIES])


def _from_html(source: str) -> tuple[str, list[Entity]]:
    text, read, entities = "", 0, []
    opened: list[tuple[str, str, int]] = []
    for bracket in re.finditer("<", source):
        tag = _TAG.match(source, bracket.start())
        if not tag or (name := tag[2].lower()) not in _TAGS:
            raise bad_request("can't parse entities: Unsupported start tag")
        text, read = text + _unescape(source[read : tag.start()]), tag.end()
        if tag[1]:
            require(opened and opened[-1][0] == name, "can't parse entities: Unmatched end tag")
            entities.append(_entity(*opened.pop(), len(text)))
        else:
            opened.append((name, tag[3] or "", len(text)))
    require(not opened, "can't parse entities: Can't find end tag corresponding to start tag")
    return text + _unescape(source[read:]), entities


def _entity(tag: str, attributes: str, start: int, end: int) -> Entity:
    href = _HREF.search(attributes) if tag == "a" else None
    url = _unescape(href[2]) if href else None
    if user := _USER_LINK.fullmatch(url or ""):
        return Entity("text_mention", start, end, user_id=int(user[1]))
    return Entity(_TAGS[tag], start, end, url)


def _unescape(source: str) -> str:
    return _ESCAPE.sub(lambda escape: html.unescape(escape[0]), source)
