"""The addresses that lead to the Mini App."""

from dataclasses import dataclass
from urllib.parse import quote, urlencode


@dataclass(frozen=True)
class Links:
    public_url: str
    username: str
    has_main_app: bool

    def app(self, code: str | None = None) -> str:
        """For a `web_app` button, which works only in a private chat with the bot."""
        return f"{self.public_url}/?table={code}" if code else f"{self.public_url}/"

    def invitation(self, code: str) -> str:
        """Works in any chat. With no Main Mini App it goes by way of `/start CODE`."""
        parameter = "startapp" if self.has_main_app else "start"
        return f"https://t.me/{self.username}?{parameter}={code}"

    def home(self) -> str:
        """Works in any chat, and names no table."""
        return f"https://t.me/{self.username}" + ("?startapp" if self.has_main_app else "")

    def share(self, code: str, text: str) -> str:
        """Opens Telegram's chat picker with the invitation as a draft."""
        query = urlencode({"url": self.invitation(code), "text": text}, quote_via=quote)
        return f"https://t.me/share/url?{query}"
