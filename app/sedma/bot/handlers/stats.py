"""/stats: one's own results, or a group's standings."""

from aiogram.types import Message, Update

from sedma.bot.conversation import Conversation
from sedma.bot.messages.group_text import describe_standings
from sedma.bot.messages.texts import Texts
from sedma.bot.outbox import Outbox
from sedma.bot.updates.limits import Limits
from sedma.groups.service import PAGE, Groups
from sedma.players.service import Players
from sedma.protocol.players import Profile
from sedma.tables.names import NAMELESS
from sedma.tables.table import Player


async def show(
    message: Message,
    event_update: Update,
    conversation: Conversation,
    players: Players,
    groups: Groups,
    outbox: Outbox,
    limits: Limits,
) -> None:
    if conversation.chat.private and conversation.player:
        html = await _own(players, conversation.player, conversation.texts)
        return await conversation.reply(html, conversation.keyboards.home())
    if not await limits.admit_costly(event_update, conversation):
        return None
    chat = await outbox.current_chat(conversation.chat.chat_id)
    group = await groups.open(str(chat), message.chat.title or "")
    html = describe_standings(await groups.standings(group.chat), conversation.texts)
    return await conversation.reply(html, conversation.keyboards.group_page(PAGE + group.token))


async def _own(players: Players, player: Player, texts: Texts) -> str:
    profile = await players.profile(player)
    parts = [_results(profile, texts)]
    if profile.name_hidden:
        parts.append(texts.html("restricted-name-hidden", name=NAMELESS))
    if profile.kept_out:
        parts.append(texts.html("restricted-kept-out"))
    return "\n\n".join(parts)


def _results(profile: Profile, texts: Texts) -> str:
    if not profile.played:
        return texts.html("stats-none")
    lines = [texts.html("stats-own", played=profile.played, won=profile.won)]
    if profile.rating is None:
        lines.append(texts.html("stats-unrated"))
    else:
        lines.append(texts.html("stats-rating", rating=str(profile.rating)))
    if profile.rank is not None:
        lines.append(texts.html("stats-rank", rank=profile.rank))
    return "\n".join(lines)
