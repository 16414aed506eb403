"""Reads each message once, for all handlers, and takes an edit as the message said anew."""

from typing import Any

from aiogram import Router
from aiogram.filters import CommandObject, Filter
from aiogram.types import Message, TelegramObject
from aiogram.utils.magic_filter import MagicFilter

from sedma.bot.conversation import Handler, age
from sedma.bot.menu import COMMANDS
from sedma.bot.reading.commands import meaning, read_command


class IsCommand(Filter):
    """The message is one of these commands, and `magic` holds for it."""

    def __init__(self, *names: str, magic: MagicFilter | None = None) -> None:
        self._names, self._magic = names, magic

    async def __call__(self, message: Message, command: CommandObject | None) -> bool:
        if command is None or command.command not in self._names:
            return False
        return self._magic is None or bool(self._magic.resolve(command))


async def provide_command(handler: Handler, event: TelegramObject, data: dict[str, Any]) -> Any:
    assert isinstance(event, Message)
    me = await data["bot"].me()  # Asked once, at the start.
    data["command"] = read_command(event, me.username, COMMANDS)
    return await handler(event, data)


async def read_again(message: Message, event_router: Router, **data: Any) -> None:
    """The handler of edits. Tidying up an old message asks for nothing."""
    if age(message.date) <= data["timings"].time_to_edit:
        await event_router.propagate_event("message", message, **data)


async def skip_idle_edits(handler: Handler, event: TelegramObject, data: dict[str, Any]) -> Any:
    """Telegram also reports an edit when nothing that matters has changed, even for a reaction."""
    assert isinstance(event, Message)
    request = f"{event.chat.id} {event.message_id} {meaning(event, data['command'])}"
    if await data["receipt"].is_first_to_ask(request) or data["event_update"].message:
        return await handler(event, data)
    return None
