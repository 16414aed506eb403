"""Where a link or a `web_app` button leads. Nothing here fetches an address."""

import re
from urllib.parse import SplitResult, parse_qsl, urlsplit

from sedma.demo.bot_api import Chat, User
from sedma.demo.chat.protocol import Draft, Launched, OpenChat, OpenPage, RefusedError

_START = re.compile(r"[A-Za-z0-9_-]{1,64}")
_START_APP = re.compile(r"[A-Za-z0-9_-]{1,512}")


def follow(
    user: User, chat: Chat, url: str, public_url: str
) -> Launched | OpenChat | OpenPage | Draft:
    """A start value that Telegram would not pass on is dropped."""
    link, me = _split(url), user.api.me
    query = dict(parse_qsl(link.query, keep_blank_values=True))
    path = link.path.strip("/").lower()
    if _is_ours(link, public_url):
        return OpenPage(_on_this_server(link))
    if link.scheme not in ("http", "https") or link.netloc.lower() != "t.me":
        raise _outside()
    if path in ("share", "share/url"):
        return Draft("\n".join(filter(None, [query.get("url"), query.get("text")])))
    if path != me["username"].lower():
        raise _outside()
    if "startapp" in query and me["has_main_web_app"]:
        start = query["startapp"] if _START_APP.fullmatch(query["startapp"]) else None
        page = f"/?tgWebAppStartParam={start}" if start else "/"
        return Launched(page, user.launch_data(start, chat))
    start = query.get("start", "")
    return OpenChat(user.chat.id, f"/start {start}" if _START.fullmatch(start) else None)


def open_app(user: User, chat: Chat, url: str, public_url: str) -> Launched:
    """The bot knows the Mini App by a made-up address, which stands for this server."""
    if chat is not user.chat:
        raise RefusedError("not_allowed", "such a button works only in the chat with the bot")
    link = _split(url)
    if not _is_ours(link, public_url):
        raise _outside()
    return Launched(_on_this_server(link), user.launch_data())


def _is_ours(link: SplitResult, public_url: str) -> bool:
    return link[:2] == urlsplit(public_url)[:2]


def _on_this_server(link: SplitResult) -> str:
    # A browser would take a path that begins with two slashes for another host.
    path = "/" + link.path.lstrip("/\\")
    return f"{path}?{link.query}" if link.query else path


def _split(url: str) -> SplitResult:
    try:
        return urlsplit(url)
    except ValueError:
        raise RefusedError("bad_message", "that is not an address") from None


def _outside() -> RefusedError:
    return RefusedError("outside", "that link leads out of the demo")
