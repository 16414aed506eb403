"""The way in to challenges and blocks, for the socket and the bot."""

from sedma.challenges.contacts import Contacts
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
        self.contacts = Contacts(worker.store)

    async def seen(self, player: Player, username: str | None, group: str = "") -> None:
        """The player has opened the app or used the bot, so others can now reach them."""
        await self._players.recognise(player)
        await self.contacts.note(player, username, group)

    async def forget(self, player_id: str) -> None:
        await self.contacts.forget(player_id)

    async def block(self, player: Player, person: str | AtSeat) -> None:
        await self._players.blocks.add(player, await self.known.alias(player.id, person))
