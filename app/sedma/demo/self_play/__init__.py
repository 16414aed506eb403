"""Made-up people who play by themselves. They use only what a person has: a chat and the app."""

import asyncio

from sedma.demo.bot_api import Chat, User
from sedma.demo.self_play.buttons import press_buttons
from sedma.demo.self_play.client import AppClient
from sedma.demo.self_play.pace import Pace
from sedma.runtime.tasks import Tasks
from sedma.runtime.timings import Timings


class SelfPlay:
    def __init__(self, group: Chat, url: str, pace: float, timings: Timings) -> None:
        self._group = group
        self._url = url
        self._pace = Pace(pace)
        self._look_seconds = timings.self_play_look_seconds
        self._tasks = Tasks()
        self._playing: dict[int, list[asyncio.Task[object]]] = {}

    def switch(self, user: User, on: bool) -> None:
        """Someone who is switched off keeps their seats, as if they had closed the app."""
        if not on:
            for task in self._playing.pop(user.id, ()):
                task.cancel()
        elif user.id not in self._playing:
            app = AppClient(user, self._url, self._pace, self._look_seconds)
            self._playing[user.id] = [
                self._tasks.spawn(press_buttons(user, [self._group, user.chat], self._pace)),
                self._tasks.every(self._look_seconds, app.run),  # so that it reconnects
            ]

    async def close(self) -> None:
        await self._tasks.close()
