"""/daily, and the links that lead to the daily deal."""

from aiogram.filters import CommandObject
from aiogram.types import Message, Update

from sedma.bot.conversation import Conversation
from sedma.bot.messages.daily_text import describe_board, describe_day, describe_yesterday
from sedma.bot.outbox import Outbox
from sedma.bot.updates.limits import Limits
from sedma.daily.days import today
from sedma.daily.service import START, Daily
from sedma.groups.service import Groups
from sedma.players.service import Players


async def show(
    message: Message,
    event_update: Update,
    command: CommandObject,
    conversation: Conversation,
    daily: Daily,
    groups: Groups,
    players: Players,
    outbox: Outbox,
    limits: Limits,
) -> None:
    player, texts = conversation.player, conversation.texts
    if conversation.chat.private and player:
        progress = await daily.progress(player.id)
        past = describe_yesterday(progress.yesterday, await daily.winners(), texts)
        boards = None if (await players.listing(player.id)).told else texts.html("boards-notice")
        html = "\n\n".join(filter(None, [describe_day(player, progress, texts), boards, past]))
        # A group's token goes on to the app, which joins that group.
        start = command.args if command.command.lower() == "start" else None
    elif not await limits.admit_costly(event_update, conversation):
        return
    else:
        chat = await outbox.current_chat(conversation.chat.chat_id)
        group = await groups.open(str(chat), message.chat.title or "")
        if player:
            await groups.join(group, player)
        html = describe_board(today(), await daily.among(group), await daily.winners(group), texts)
        start = f"{START}-{group.token}"
    await conversation.reply(html, conversation.keyboards.daily(start or START))
