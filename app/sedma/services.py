"""What the socket and the bot share, neither knowing of the other. `server.py` builds it."""

from dataclasses import dataclass
from typing import Literal

from sedma.admin.service import Admin
from sedma.calls.service import Calls
from sedma.challenges.service import Challenges
from sedma.coach.service import Coach
from sedma.daily.service import Daily
from sedma.evenings.evening import Evening
from sedma.evenings.service import Evenings
from sedma.groups.service import Groups
from sedma.ladder.service import Ladder
from sedma.matchmaking.queue import Queue
from sedma.players.service import Players
from sedma.protocol.admin.status import OutboxDepth
from sedma.protocol.daily import Progress
from sedma.store.worker import Worker
from sedma.tables.service import Tables
from sedma.tables.table import Player, Table

# What someone is in a group. It is `unknown` when Telegram does not say.
Role = Literal["admin", "member", "outsider", "unknown"]


class BotInterface:
    """What the socket asks of the bot. These are the answers of a server that has none."""

    def invitation_link(self, code: str) -> str | None:
        return None

    async def prepare_share(self, player: Player, subject: Table | Progress) -> str | None:
        """The id for Telegram's share dialog. With None the app falls back to the link."""
        return None

    async def role(self, chat: str, player_id: str) -> Role:
        return "unknown"

    async def prepare_evening_share(self, player: Player, evening: Evening) -> str | None:
        return None

    async def outbox_depth(self) -> OutboxDepth | None:
        return None

    async def forget(self, player_id: str) -> None:
        return None


@dataclass(frozen=True)
class Services:
    worker: Worker
    tables: Tables
    players: Players
    groups: Groups
    calls: Calls
    queue: Queue
    coach: Coach
    daily: Daily
    ladder: Ladder
    challenges: Challenges
    evenings: Evenings
    admin: Admin
    bot: BotInterface

    async def set_listed(self, player: Player, listed: bool) -> None:
        """On the leaderboard and in the day's standings, or off both."""
        await self.players.set_listed(player, listed)
        await self.daily.progress(player.id)

    async def migrate(self, old_chat: str, new_chat: str) -> None:
        """A group has become a supergroup. Harmless when repeated."""
        await self.groups.migrate(old_chat, new_chat)
        await self.evenings.migrate(int(old_chat), int(new_chat))

    async def forget(self, player_id: str) -> None:
        """In this order, so that no table that ends meanwhile brings the profile back."""
        parts = (
            self.calls,  # First too, or a seat's end would take back a message in a forgotten chat.
            self.queue,
            self.evenings,
            self.tables,
            self.calls,
            self.coach,
            self.daily,
            self.ladder,
            self.challenges,
            self.admin.counts,
            self.groups,
            self.players,
            self.admin.moderation,
            self.bot,
        )
        for part in parts:
            await part.forget(player_id)
