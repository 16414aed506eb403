"""The buttons that a self-playing person presses."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from aiogram.filters.callback_data import CallbackData

from sedma.bot.messages.buttons import EveningButton, SeatButton
from sedma.demo.bot_api import Chat, Message, User
from sedma.demo.self_play.pace import TO_NOTICE, Pace

# A button's class, and the values that its fields must have. A row here teaches another button.
WANTED: list[tuple[type[CallbackData], dict[str, object]]] = [
    (SeatButton, {"action": "join"}),
    (EveningButton, {"action": "join"}),
]


async def press_buttons(user: User, chats: Sequence[Chat], pace: Pace) -> None:
    """Each only once, so that someone whom the host sends away stays away."""
    pressed: set[str] = set()

    def press_new() -> None:
        for message, data in _offers(chats):
            if data not in pressed:
                pressed.add(data)
                user.presses_data(message, data)

    press_new()
    async for _ in user.api.changes.listen():
        if any(data not in pressed for _, data in _offers(chats)):
            await pace.pause(TO_NOTICE)
            press_new()  # Those that are still there.


def _offers(chats: Sequence[Chat]) -> Iterator[tuple[Message, str]]:
    for chat in chats:
        for message in chat.messages:
            for button in message.buttons:
                if _is_wanted(data := button.get("callback_data", "")):
                    yield message, data


def _is_wanted(data: str) -> bool:
    for kind, fields in WANTED:
        with suppress(TypeError, ValueError):  # It is a button of another class.
            if fields.items() <= kind.unpack(data).model_dump().items():
                return True
    return False
