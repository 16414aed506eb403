"""The way in to challenges and blocks, for the socket and the bot."""

from sedma.challenges.known import KnownPeople
from sedma.players.service import Players
from sedma.protocol.people import AtSeat
from sedma.store.worker import Worker
from sedma.tables.service import Tables
from sedma.tables.table import Player


class Challenges:
    def __init__(self, worker: Worker, tables: Tables, players: Players) -> None:
        self._store = worker.store
        self._tables = tables
        self._players = players
        self.known = KnownPeople(tables, players)

    async def block(self, player: Player, person: str | AtSeat) -> None:
        await self._players.blocks.add(player, await self.known.alias(player.id, person))
