"""/stats: one's own results, or a group's standings."""

from aiogram.types import Message

from sedma.bot.conversation import Conversation
from sedma.bot.messages.texts import Texts
from sedma.bot.outbox import Outbox
from sedma.groups.service import Groups
from sedma.groups.standings import GroupStandings
from sedma.players.service import Players
from sedma.tables.table import Player


async def show(
    message: Message, conversation: Conversation, players: Players, groups: Groups, outbox: Outbox
) -> None:
    if conversation.chat.private and conversation.player:
        html = await _own(players, conversation.player, conversation.texts)
    else:
        group = await outbox.current_chat(conversation.chat.chat_id)
        html = _of_group(await groups.standings(str(group)), conversation.texts)
    await conversation.reply(html, conversation.keyboards.home())


async def _own(players: Players, player: Player, texts: Texts) -> str:
    profile = await players.profile(player)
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


def _of_group(standings: GroupStandings, texts: Texts) -> str:
    if not standings.all_time:
        return texts.html("standings-none")
    sections = []
    for title, rows in (
        (texts.html("standings-week"), standings.this_season),
        (texts.html("standings-all-time"), standings.all_time),
    ):
        lines = [
            texts.html(
                "standings-row",
                place=place,
                name=texts.name(row.name or ""),
                won=row.won,
                played=row.played,
            )
            for place, row in enumerate(rows, 1)
        ]
        sections.append("\n".join([title, *(lines or [texts.html("standings-quiet")])]))
    return "\n\n".join(sections)
