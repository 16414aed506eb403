"""The buttons with which the host of a table of four settles the partners, and starts."""

from random import SystemRandom

from aiogram.types import CallbackQuery

from sedma.bot.client import toast
from sedma.bot.conversation import Conversation, player_of
from sedma.bot.messages.buttons import PartnersButton
from sedma.bot.updates.receipts import Receipt
from sedma.protocol.refusal import RefusedError
from sedma.tables.rules.commands import Arrange, Start
from sedma.tables.service import Tables
from sedma.tables.table import Table

_RANDOM = SystemRandom()


async def press(
    query: CallbackQuery,
    callback_data: PartnersButton,
    conversation: Conversation,
    tables: Tables,
    receipt: Receipt,
) -> None:
    player, texts = conversation.player or player_of(query.from_user), conversation.texts
    try:
        table = await tables.load(callback_data.code)
        if callback_data.action == "start":
            await tables.apply(table.code, Start(player.id))
            answer = texts.plain("toast-started")
        else:
            shuffle = callback_data.action == "shuffle"
            order = _order(table, table.own_seat(player.id)[0], shuffle=shuffle)
            # An earlier attempt may have moved them already.
            if await receipt.note("step:version", str(table.version)) == str(table.version):
                await tables.apply(table.code, Arrange(player.id, order))
            answer = texts.plain("toast-shuffled") if shuffle else texts.plain("toast-partners")
    except RefusedError as refusal:
        if refusal.reason == "unavailable":
            raise
        stranger = refusal.reason in ("not_host", "not_seated")
        answer = texts.plain("toast-not-host") if stranger else texts.plain("toast-expired")
    await toast(query, answer)


def _order(table: Table, host: int, *, shuffle: bool) -> tuple[int, ...]:
    """The host stays. The others move on by one seat, so three presses try every pairing."""
    others = [number for number in range(len(table.seats)) if number != host]
    order = _RANDOM.sample(others, len(others)) if shuffle else [others[-1], *others[:-1]]
    return (*order[:host], host, *order[host:])
