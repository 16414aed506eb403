"""Tells a player what an owner has decided about them."""

from sedma.admin.moderation.jobs import Decided
from sedma.bot.messages.quick_messages import QuickMessages
from sedma.bot.messages.texts import Texts, texts_for
from sedma.bot.outbox import ChatAddress, Outbox
from sedma.players.restrictions import Restriction
from sedma.protocol.admin.reports import Action
from sedma.services import Services
from sedma.tables.names import NAMELESS


class DecisionMessages:
    def __init__(self, services: Services, outbox: Outbox, quick_messages: QuickMessages) -> None:
        self._restrictions = services.players.restrictions
        self._calls = services.calls
        self._outbox = outbox
        self._quick_messages = quick_messages

    async def tell(self, job: Decided) -> None:
        """Someone who is forgotten gets no message, which would leave a note of their chat."""
        restriction = await self._restrictions.of(job.player_id)
        if (player := restriction.player) is None:
            return
        await self._quick_messages.rename(restriction.shown(player))
        texts = texts_for(await self._calls.language(player.id) or player.language)
        if not job.again and (html := _news(job.action, restriction, texts)):
            once = f"{job.action}-{job.at}"
            await self._outbox.send(ChatAddress(int(player.id)), html, once=once)


def _news(action: Action, now: Restriction, texts: Texts) -> str | None:
    """None for a decision that has been undone since."""
    match action:
        case "hide_name" if now.name_hidden:
            return texts.html("restricted-name-hidden", name=NAMELESS)
        case "show_name" if not now.name_hidden:
            return texts.html("restricted-name-shown")
        case "keep_out" if now.kept_out:
            return texts.html("restricted-kept-out")
        case "let_in" if not now.kept_out:
            return texts.html("restricted-let-in")
    return None
