"""Takes a snapshot of what this release stores: `python -m tests.formats.take NAME`.

Add one whenever a format changes. Never replace or edit an older one.
"""

import asyncio
import json
import re
import sys
import tempfile
from pathlib import Path

import msgspec
from aiogram import Bot
from aiogram.types import InlineKeyboardButton, InlineKeyboardMarkup
from redis import Redis

from sedma.bot.outbox import Outbox
from sedma.bot.outbox.letters import Outgoing
from sedma.runtime import clock
from sedma.services import Services
from sedma.store.client import connect
from sedma.store.worker import Worker
from sedma.tables.codes import new_code
from sedma.tables.rules.commands import Play
from sedma.tables.table import Player, Setup
from sedma.web.views import table_view
from sedma_engine import Rules
from tests.formats.snapshot import dump
from tests.support.redis.server import RedisServer
from tests.support.sockets import eventually
from tests.support.telegram import TOKEN

SNAPSHOTS = Path(__file__).with_name("snapshots")
PLAYERS = [Player(str(n), name, "cs") for n, name in enumerate(["Jana", "Jiří", "Eva", "Ota"], 1)]
WAITING = Player("5", "Zuzana", "sk")
SHOWN = ("table", "version", "phase", "seat", "hand", "legal", "score")


async def play(tables, table, until):
    while not until(table):
        if table.to_move is not None:
            player = table.on_turn.player.id
            move = table.game.match.deal.legal_moves()[0]
            await tables.apply(table.code, Play(player, table.version, move))
        table = await tables.load(table.code)
    return table


def views(table, *more):
    """What each player must still be shown."""
    seen = {p.id: table_view(table, table.seat_of(p.id), None) for p in table.people}
    return {who: {name: view[name] for name in (*SHOWN, *more)} for who, view in seen.items()}


async def open_table(tables, size):
    """In its second deal, with a card led."""
    table = await tables.create(PLAYERS[0], Setup(size, Rules(target=4, burning="off")))
    for player in PLAYERS[1:size]:
        table = await tables.join(player, table.code)
    return await play(tables, table, lambda t: any(t.score) and len(t.game.match.deal.moves) == 1)


async def rated_match(tables):
    table = await tables.seat_match(new_code(), PLAYERS[:2], Setup(2, Rules(target=1)))
    return await play(tables, table, lambda table: table.ending)


async def daily_deal(services, player):
    """One deal ended, and the next begun."""
    tables = services.tables
    table = await tables.load(await services.daily.play(player))
    while not table.ending:
        if table.on_turn.player:
            move = table.game.match.deal.legal_moves()[0]
            await tables.apply(table.code, Play(player.id, table.version, move))
        table = await tables.load(table.code)
    await services.daily.play(player)

    async def with_par():
        progress = await services.daily.progress(player.id)
        return progress.deals[0].par and progress

    return {"player": player.id, "progress": msgspec.to_builtins(await eventually(with_par))}


async def shared_replay(coach, table):
    replay = await coach.replay(PLAYERS[0].id, table.code)
    return {"link": await coach.links.share(PLAYERS[0], replay), "record": replay.record()}


async def fill(node):
    services = Services.build(node, pace=0)
    tables = services.tables
    node.jobs.start()
    finished = await rated_match(tables)

    async def counted():
        profiles = [await services.profiles.profile(player) for player in PLAYERS[:2]]
        return all(profile.rank for profile in profiles) and profiles[0]

    profile = await eventually(counted)
    opened = [await open_table(tables, size) for size in (2, 3, 4)]
    daily = await daily_deal(services, PLAYERS[2])
    replay = await shared_replay(services.coach, finished)
    await services.queue.enter(WAITING, 2, people_only=True)

    await node.close()  # From here on, jobs and messages stay pending.
    uncounted = await rated_match(tables)
    button = InlineKeyboardButton(text="Hrát", url="https://sedma.example/")
    message = Outgoing(4, "Jste <b>na tahu</b>.", InlineKeyboardMarkup(inline_keyboard=[[button]]))
    await Outbox(Bot(TOKEN), node).send(message)
    return {
        "open": [views(table) for table in opened],
        "finished": views(finished, "record"),
        "profile": {"player": PLAYERS[0].id, "rating": profile.rating, "table": finished.code},
        "daily": daily,
        "replay": replay,
        "uncounted": uncounted.code,
        "queued": {"player": WAITING.id, "name": WAITING.name},
        "message": {"chat": message.chat_id, "html": message.html, "button": button.text},
    }


async def take(url):
    store = await connect(url)
    expect = await fill(Worker(store))
    await store.close()
    with Redis.from_url(url, decode_responses=True) as redis:
        return {"taken_at": clock.now(), "expect": expect, "keys": dump(redis)}


def main(name):
    with tempfile.TemporaryDirectory() as folder, RedisServer(Path(folder)) as server:
        snapshot = asyncio.run(take(server.url))
    made_by = f"python -m tests.formats.take {name}"
    text = json.dumps({"made_by": made_by} | snapshot, ensure_ascii=False, indent=1)
    # A list of cards or numbers reads best on one line.
    text = re.sub(r"\[\n[^\[\]{}]*\]", lambda flat: re.sub(r"\n *", "", flat[0]), text)
    with (SNAPSHOTS / f"{name}.json").open("x", encoding="utf-8") as file:
        print(text, file=file)


if __name__ == "__main__":
    main(*sys.argv[1:])
