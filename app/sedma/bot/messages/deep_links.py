"""The addresses that lead to the Mini App and to the privacy policy."""

from contextlib import suppress
from typing import Literal
from urllib.parse import quote, urlencode

import msgspec

from sedma.privacy import policy
from sedma.protocol.refusal import RefusedError
from sedma.runtime import clock
from sedma.store.client import UNAVAILABLE, Store
from sedma.store.keys import key

_LIFETIME = 365 * clock.DAY


class Identity(msgspec.Struct, frozen=True):
    """What Telegram last said of the bot, kept so that a start during an outage has links."""

    username: str
    has_main_app: bool
    format: Literal[1] = 1


class DeepLinks:
    """Until the bot's name is known, a link to t.me is `unavailable`, so its job runs again."""

    def __init__(self, public_url: str, store: Store, bot_id: int) -> None:
        self._public_url = public_url
        self._redis = store.redis
        self._key = key(str(bot_id), "bot", str(bot_id))
        self.identity: Identity | None = None

    async def remember(self, identity: Identity) -> None:
        self.identity = identity
        with suppress(*UNAVAILABLE):
            await self._redis.set(self._key, msgspec.json.encode(identity), px=_LIFETIME)

    async def recall(self) -> None:
        with suppress(*UNAVAILABLE, msgspec.DecodeError):
            if stored := await self._redis.get(self._key):
                self.identity = msgspec.json.decode(stored, type=Identity)

    def app(self, code: str | None = None) -> str:
        """For a `web_app` button, which works only in a private chat with the bot."""
        return f"{self._public_url}/?table={code}" if code else f"{self._public_url}/"

    def policy(self, language: str) -> str:
        return f"{self._public_url}{policy.PATH}?lang={language}"

    def start(self, code: str | None = None) -> str:
        """Works in any chat. With no Main Mini App it goes by way of `/start CODE`."""
        if self.identity and self.identity.has_main_app:
            return f"{self.chat()}?startapp={code}" if code else f"{self.chat()}?startapp"
        return self.chat(code)

    def chat(self, parameter: str | None = None) -> str:
        """Opens the private chat with the bot, and offers to send `/start PARAMETER`."""
        if self.identity is None:
            raise RefusedError("unavailable", "Telegram has not told the bot its name")
        chat = f"https://t.me/{self.identity.username}"
        return f"{chat}?start={parameter}" if parameter else chat

    def share(self, code: str, text: str) -> str:
        """Opens Telegram's chat picker with the invitation as a draft."""
        query = urlencode({"url": self.start(code), "text": text}, quote_via=quote)
        return f"https://t.me/share/url?{query}"
