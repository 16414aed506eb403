"""Finds the sockets whose other end has vanished.

aiohttp's own heartbeat sets a timer anew for every frame, which shows in the cost of a move.
"""

import asyncio

from sedma.runtime.tasks import Tasks
from sedma.web.socket.writer import SocketWriter

_ROUNDS_TO_A_PING = 2


class Keepalive:
    def __init__(self, tasks: Tasks, seconds_to_a_ping: float) -> None:
        # Each open socket, with its rounds of silence. Its reader sets them to 0, and to None
        # while it is busy with a request and so cannot hear a pong.
        self.silence: dict[SocketWriter, int | None] = {}
        tasks.every(seconds_to_a_ping / _ROUNDS_TO_A_PING, self._round)

    async def _round(self) -> None:
        for writer in tuple(self.silence):
            if (rounds := self.silence.get(writer)) is None:
                continue
            self.silence[writer] = rounds = rounds + 1
            if rounds > _ROUNDS_TO_A_PING:
                writer.drop()
            elif rounds == _ROUNDS_TO_A_PING:
                writer.ping()
                await asyncio.sleep(0)  # Moves must get through.
