"""The one "your turn" of an absence."""

from sedma.bot.messages.deep_links import DeepLinks
from sedma.bot.messages.keyboards import Keyboards
from sedma.bot.messages.texts import texts_for
from sedma.bot.outbox import Outbox, Outgoing
from sedma.tables.jobs import TurnWaiting
from sedma.tables.service import Tables


async def tell_of_turn(tables: Tables, outbox: Outbox, links: DeepLinks, job: TurnWaiting) -> None:
    table = await tables.find(job.code)
    seat = table.on_turn if table else None
    if not (table and seat and seat.player and seat.player.id == job.player_id):
        return
    if not seat.away or seat.computer or not job.player_id.isdecimal():
        return
    texts = texts_for(seat.player.language)
    others = ", ".join(player.name for player in table.people if player != seat.player)
    keyboard = Keyboards(texts, links, private=True).table(table.code)
    await outbox.send(
        Outgoing(int(job.player_id), texts.html("your-turn", names=others), keyboard),
        once=f"turn-{table.code}-{table.to_move}-{seat.away_since}",
    )
