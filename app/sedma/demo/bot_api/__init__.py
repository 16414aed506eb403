"""A stand-in for Telegram's Bot API server, strict where Telegram is.

    jana, pub = bot_api.user(1, "Jana", language="cs"), bot_api.group()
    invitation = await jana.asks("/play", pub)
    link = invitation.buttons[0]["url"]

It follows Telegram's documentation and has not been compared with the real server.
"""

from sedma.demo.bot_api.chats import Chat, Message
from sedma.demo.bot_api.errors import ApiError
from sedma.demo.bot_api.server import BotApi
from sedma.demo.bot_api.users import User

__all__ = ["ApiError", "BotApi", "Chat", "Message", "User"]
