"""Whom a request means. A player can name only people whom they have met."""

from sedma.challenges.contacts import Contacts
from sedma.players.aliases import alias_among, person_id
from sedma.players.service import Players
from sedma.protocol.people import AtSeat, People
from sedma.protocol.refusal import RefusedError
from sedma.tables.codes import normalise_code
from sedma.tables.service import Tables
from sedma.tables.table import Player, Table


class KnownPeople:
    def __init__(self, tables: Tables, players: Players, contacts: Contacts) -> None:
        self._contacts = contacts
        self._tables = tables
        self._players = players
        self._aliases = players.aliases

    async def people(self, asker_id: str, not_at: str | None = None) -> People:
        """Those whom the asker has played, without any who are expected at that table of theirs."""
        listed = await self._players.people(asker_id)
        if not_at and (table := await self._own_table(asker_id, not_at)):
            there = [*table.people, *(each.player for each in table.kept)]
            aliases = [await self._aliases.of(player.id) for player in there]
            left_out = {person_id(alias) for alias in aliases if alias}
            listed.people = [each for each in listed.people if each.person not in left_out]
        return listed

    async def are_acquainted(self, one_id: str, other_id: str) -> bool:
        """They have played together, or both have used the bot in one group."""
        shared = await self._contacts.groups(one_id) & await self._contacts.groups(other_id)
        return bool(shared) or await self._have_played(one_id, other_id)

    async def alias(self, asker_id: str, person: str | AtSeat) -> str:
        """Of someone to block, who may also be a stranger in a waiting room."""
        if isinstance(person, AtSeat):
            table, player = await self.at_seat(asker_id, person)
            if alias := await self._aliases.enrol_from(table.code, player):
                return alias
        else:
            _, career = await self._players.past(asker_id)
            met = [*career.people, *await self._players.blocks.aliases(asker_id)]
            if (alias := alias_among(met, person)) and await self._aliases.names([alias]):
                return alias
        raise _nobody()

    async def opponent(self, asker_id: str, person: str | AtSeat) -> Player:
        """Someone whom the asker has played, and may therefore challenge."""
        if isinstance(person, AtSeat):
            table, player = await self.at_seat(asker_id, person)
            if not (table.game or await self.are_acquainted(asker_id, player.id)):
                raise _nobody()
            return player
        alias = await self.alias(asker_id, person)
        found = (await self._aliases.players([alias])).get(alias)
        if found := found or await self._at_a_past_table(asker_id, alias):
            return found
        raise RefusedError("not_back_yet", "they can be challenged once they have been here again")

    async def at_seat(self, asker_id: str, at: AtSeat) -> tuple[Table, Player]:
        """One refusal for all, or it would tell which codes exist."""
        table = await self._own_table(asker_id, at.table)
        if table and at.seat < len(table.seats):
            seat = table.seats[at.seat]
            if seat and seat.player and seat.player.id != asker_id:
                return table, seat.player
        raise _nobody()

    async def _have_played(self, one_id: str, other_id: str) -> bool:
        """Each remembers only so many people, so either's memory will do."""
        for own, other in ((one_id, other_id), (other_id, one_id)):
            _, career = await self._players.past(own)
            if await self._aliases.of(other) in career.people:
                return True
        return False

    async def _at_a_past_table(self, asker_id: str, alias: str) -> Player | None:
        """For an alias of the first release, while a table that they shared is still stored."""
        history, _ = await self._players.past(asker_id)
        result = next((each for each in history if alias in each.aliases), None)
        table = await self._tables.find_readable(result.table) if result else None
        for player in table.people if table else ():
            if await self._aliases.of(player.id) == alias:
                return player
        return None

    async def _own_table(self, asker_id: str, typed: str) -> Table | None:
        code = normalise_code(typed)
        table = await self._tables.find(code) if code else None
        return table if table and expects(table, asker_id) else None


def expects(table: Table, player_id: str) -> bool:
    """Whether the player has a seat there, taken or kept."""
    return table.seat_of(player_id) is not None or table.kept_for(player_id) is not None


def _nobody() -> RefusedError:
    return RefusedError("no_such_person", "you have played with no such person")
