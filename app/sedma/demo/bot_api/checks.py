"""What Telegram refuses in a keyboard, an address or an inline result."""

from urllib.parse import urlsplit

from sedma.demo.bot_api.errors import Json, require
from sedma.demo.bot_api.formatting import length, parse

_ACTIONS = {"url", "callback_data", "web_app", "copy_text", "switch_inline_query"}
_ACTIONS |= {"switch_inline_query_current_chat", "switch_inline_query_chosen_chat"}


def check_app_url(url: str) -> None:
    parts = urlsplit(url)
    require(
        parts.scheme == "https" and parts.hostname,
        f"Web App URL '{url}' is invalid: Only HTTPS links are allowed",
    )


def check_keyboard(markup: Json | None, *, private: bool) -> None:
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


def check_inline_result(result: Json) -> None:
    require(1 <= len(result.get("id", "").encode()) <= 64, "RESULT_ID_INVALID")
    require(result.get("type") == "article" and result.get("title"), "ARTICLE_TITLE_EMPTY")
    content = result.get("input_message_content", {})
    parse(content.get("message_text", ""), content.get("parse_mode"))
    check_keyboard(result.get("reply_markup"), private=False)
