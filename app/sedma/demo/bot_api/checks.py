"""What Telegram refuses in a keyboard, an address, a photo or an inline result."""

from io import BytesIO
from urllib.parse import urlsplit

from PIL import Image

from sedma.demo.bot_api.errors import Json, bad_request, require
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


def check_photo(upload: object) -> tuple[int, int]:
    """Its width and height. The stand-in keeps no files, so it takes neither an id nor a URL."""
    if not isinstance(upload, bytes):
        raise bad_request("wrong file identifier/HTTP URL specified")
    require(len(upload) <= 10 * 2**20, "file is too big for a photo")
    try:
        with Image.open(BytesIO(upload), formats=["PNG", "JPEG"]) as image:
            image.verify()
            size = image.size
    except (OSError, SyntaxError, Image.DecompressionBombError):
        raise bad_request("IMAGE_PROCESS_FAILED") from None
    require(sum(size) <= 10_000 and max(size) <= 20 * min(size), "PHOTO_INVALID_DIMENSIONS")
    return size


def check_inline_result(result: Json) -> None:
    require(1 <= len(result.get("id", "").encode()) <= 64, "RESULT_ID_INVALID")
    require(result.get("type") == "article" and result.get("title"), "ARTICLE_TITLE_EMPTY")
    content = result.get("input_message_content", {})
    parse(content.get("message_text", ""), content.get("parse_mode"))
    check_keyboard(result.get("reply_markup"), private=False)
