"""What Telegram refuses in a text, a keyboard, an address or an inline result."""

import html
import re
from urllib.parse import urlsplit

_TAGS = {"a", "b", "blockquote", "code", "del", "em", "i", "ins", "pre", "s", "span", "strike"}
_TAGS |= {"strong", "tg-emoji", "tg-spoiler", "u"}
_TAG = re.compile(r"<(/?)([a-z-]+)(?:\s[^<>]*)?>", re.IGNORECASE)
_ENTITY = re.compile(r"&(?:lt|gt|amp|quot|#\d+|#x[0-9a-fA-F]+);")
_ACTIONS = {"url", "callback_data", "web_app", "copy_text", "switch_inline_query"}
_ACTIONS |= {"switch_inline_query_current_chat", "switch_inline_query_chosen_chat"}


class ApiError(Exception):
    def __init__(self, status, description, **parameters):
        super().__init__(description)
        self.status = status
        self.body = {"ok": False, "error_code": status, "description": description}
        if parameters:
            self.body["parameters"] = parameters


def require(condition, complaint):
    if not condition:
        raise ApiError(400, f"Bad Request: {complaint}")


def length(text):
    """Telegram counts UTF-16 units."""
    return len(text.encode("utf-16-le")) // 2


def visible_text(source, parse_mode):
    """Return what a reader sees of a message's text."""
    require(parse_mode in (None, "HTML"), "unsupported parse_mode")
    text = (_strip_tags(source) if parse_mode else source).strip()
    require(text, "message text is empty")
    require(length(text) <= 4096, "message is too long")
    return text


def _strip_tags(source):
    opened = []
    for bracket in re.finditer("<", source):
        tag = _TAG.match(source, bracket.start())
        require(tag and tag[2].lower() in _TAGS, "can't parse entities: Unsupported start tag")
        name = tag[2].lower()
        if tag[1]:
            require(opened and opened.pop() == name, "can't parse entities: Unmatched end tag")
        else:
            opened.append(name)
    require(not opened, "can't parse entities: Can't find end tag corresponding to start tag")
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), _TAG.sub("", source))


def check_app_url(url):
    parts = urlsplit(url)
    require(
        parts.scheme == "https" and parts.hostname,
        f"Web App URL '{url}' is invalid: Only HTTPS links are allowed",
    )


def check_keyboard(markup, *, private):
    """`private` is true only in a user's own chat with the bot."""
    buttons = [button for row in (markup or {}).get("inline_keyboard", []) for button in row]
    require(len(buttons) <= 100, "reply markup is too long")
    for button in buttons:
        require(button.get("text"), "can't parse inline keyboard button: Text is empty")
        require(_ACTIONS & button.keys(), "text buttons are unallowed in the inline keyboard")
        if "callback_data" in button:
            require(1 <= len(button["callback_data"].encode()) <= 64, "BUTTON_DATA_INVALID")
        if "web_app" in button:
            require(private, "BUTTON_TYPE_INVALID")
            check_app_url(button["web_app"]["url"])
        if "url" in button:
            parts = urlsplit(button["url"])
            public = parts.scheme in ("http", "https") and "." in (parts.hostname or "")
            require(public or parts.scheme == "tg", "BUTTON_URL_INVALID")
        if "copy_text" in button:
            require(1 <= length(button["copy_text"]["text"]) <= 256, "BUTTON_COPY_TEXT_INVALID")


def check_inline_result(result):
    require(1 <= len(result.get("id", "").encode()) <= 64, "RESULT_ID_INVALID")
    require(result.get("type") == "article" and result.get("title"), "ARTICLE_TITLE_EMPTY")
    content = result.get("input_message_content", {})
    visible_text(content.get("message_text", ""), content.get("parse_mode"))
    check_keyboard(result.get("reply_markup"), private=False)
