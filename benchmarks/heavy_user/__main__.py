"""What each request costs a worker when a user has as much of everything as the limits allow.

Run `python -m benchmarks.heavy_user` from the repository's root.
"""

import asyncio
import sys
from collections import Counter
from collections.abc import Awaitable, Callable
from functools import partial
from itertools import count
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import aiohttp
from redis import Redis

from benchmarks.heavy_user.hoard import USER, Hoard, hoard
from benchmarks.speed.turns import cpu_seconds
from sedma.demo.bot_api import BotApi
from sedma.players.board_cache import NAMES, note_change
from sedma.runtime.timings import Timings
from sedma.server import build_services
from sedma.store.client import Store, connect
from sedma.store.worker import Worker
from tests.formats.keys import family_of
from tests.support.redis.server import RedisServer
from tests.support.server import Server
from tests.support.sockets import Client
from tests.support.telegram import TOKEN, sign_launch

_REPEATS = 3
_SETTLE_SECONDS = 0.02  # for the jobs that a request leaves behind
# One user asks for everything here, which their budget would refuse.
_UNWEIGHED = """
from sedma.web.socket import weights
weights.BURST = 10**9
from sedma.cli import main
main()
"""

Step = Callable[[], Awaitable[object]]


class Meter:
    def __init__(self, redis: Redis, pid: int) -> None:
        self._redis, self._pid = redis, pid

    async def row(
        self, name: str, step: Step, before: Step | None = None, repeats: int = _REPEATS
    ) -> None:
        costs = []
        for _ in range(repeats):
            if before:
                await before()
                await asyncio.sleep(_SETTLE_SECONDS)
            self._redis.config_resetstat()
            cpu = cpu_seconds(self._pid)
            answer = await step()
            await asyncio.sleep(_SETTLE_SECONDS)
            commands = self._redis.info("stats")["total_commands_processed"] - 1
            costs.append(((cpu_seconds(self._pid) - cpu) * 1000, commands))
        cpus, commands = zip(*costs, strict=True)
        refusal = answer.get("reason", "") if isinstance(answer, dict) else ""
        print(f"{name:<34}{median(cpus):>8.1f}{max(cpus):>8.1f}{min(commands):>10}  {refusal}")


class Asker:
    def __init__(self, client: Client) -> None:
        self._client, self._ids = client, count(1)

    async def __call__(self, kind: str, **fields: object) -> dict:
        await self._client.send(kind, id=(asked := next(self._ids)), **fields)
        while (message := await self._client.receive()).get("id") != asked:
            assert message["type"] != "closed", kind
        return message


def _requests(kept: Hoard, person: str) -> list[tuple[str, dict]]:
    table, match = {"table": kept.in_play.code}, {"match": kept.longest.code}
    finished, waiting = {"table": kept.longest.code}, {"table": kept.waiting.code}
    evening = {"evening": kept.evening}
    plain = "ping list profile leaderboard listing people ladder daily daily_standings"
    plain += " daily_play evenings crowd stop_offers settings follow_names unqueue"
    return [
        *((kind, {}) for kind in plain.split()),
        ("move", table | {"version": 0, "move": "pass"}),
        ("spectate", finished),
        ("join", table),
        ("ready", table | {"deal": 0}),
        ("salt", table | {"commitment": "0" * 64, "salt": "0" * 32}),
        ("proof", finished | {"deal": 0}),
        ("score_sheet", finished),
        ("configure", waiting | {"players": 3}),
        ("swap", waiting | {"seats": [0, 1]}),
        ("download", match),
        ("replay_link", match),
        ("pace", {"pace": "fast"}),
        ("looking", {"looking": True}),
        ("alert", {"minutes": 0}),
        ("block", {"person": person}),
        ("unblock", {"person": "nobody"}),
        ("report_name", {"person": person}),
        ("profile", {"listed": True}),
        ("listing", {"listed": True}),
        ("replay", match),
        ("try_again", match | {"deal": 0, "seat": 0, "move": 0}),
        ("climb", {"players": 4}),
        ("group_page", {"group": kept.groups[0].token}),
        ("evening_look", evening),
        ("evening_join", evening),
        ("lesson", {"moves": ["Kl", "8b", "pass", "7h", "Ah", "Al", "9b"]}),
    ]


async def _socket(meter: Meter, url: str, http, kept: Hoard, store: Store) -> Asker:
    async def sign_in() -> Client:
        return await (await Client.connect(http, url)).hello(sign_launch(int(USER.id), USER.name))

    await meter.row("hello", sign_in)
    ask = Asker(await sign_in())
    person = (await ask("people"))["people"][0]["person"]
    for table in (await ask("list"))["tables"]:
        await ask("join", table=table["table"])
    for kind, fields in _requests(kept, person):
        await meter.row(" ".join([kind, *fields]), partial(ask, kind, **fields))
    for kind, fields in _requests(kept, person):
        if kind in ("leaderboard", "daily_standings", "group_page"):
            outdate = partial(note_change, store, NAMES)
            await meter.row(f"{kind}, read anew", partial(ask, kind, **fields), outdate)

    async def undone(kind: str, undo: str, **fields: object) -> dict:
        """The answer names what `undo` needs."""
        answer = await ask(kind, **fields)
        await ask(undo, **{name: answer[name] for name in ("table", "evening") if name in answer})
        return answer

    rival = (await ask("people"))["people"][0]["person"]
    for kind, undo, fields in [
        ("create", "resign", {"players": 2, "computers": ["easy"], "resume": True}),
        ("rematch", "leave", {"table": kept.longest.code}),
        ("challenge", "leave", {"person": rival}),
        ("queue", "unqueue", {"players": 4}),
        ("evening_create", "evening_end", {}),
        ("evening_pause", "evening_join", {"evening": kept.evening}),
    ]:
        await meter.row(f"{kind} + {undo}", partial(undone, kind, undo, **fields))
    for kind, field, values in [
        ("looking", "looking", (False, True)),
        ("pace", "pace", ("usual", "fast")),
    ]:
        there, back = (partial(ask, kind, **{field: value}) for value in values)
        await meter.row(f"{kind}, changed", back, there)
    await meter.row("export", partial(ask, "export"), repeats=1)
    return ask


async def _http(meter: Meter, url: str, http, ask: Asker, kept: Hoard) -> None:
    async def get(path: str) -> None:
        async with http.get(url + path) as response:
            await response.read()

    record = (await ask("download", match=kept.longest.code))["path"]
    for path in ("/", "/privacy", "/healthz", record, (await ask("export"))["path"]):
        await meter.row(f"GET /{path.split('/')[1]}", partial(get, path))


async def _bot(meter: Meter, user, group, store: Store) -> None:
    for text in ("/start", "/help", "/stats", "/daily", "/settings", "/privacy", "/quick"):
        await meter.row(text, partial(user.asks, text), repeats=1)
    for text in ("/stats", "/daily"):
        step = partial(user.asks, f"{text}@{user.api.me['username']}", group)
        await meter.row(f"{text} in a group", step)
        await meter.row(f"{text} in a group, read anew", step, partial(note_change, store, NAMES))
    await meter.row("an inline query", lambda: user.api.answer_to(user.types_inline()))
    await meter.row("/play", partial(user.asks, "/play"), repeats=1)


async def _review(meter: Meter, ask: Asker, kept: Hoard) -> None:
    review = partial(ask, "review", match=kept.longest.code, deal=0, seat=0)
    while not (await review()).get("review"):  # noqa: ASYNC110
        await asyncio.sleep(1)
    await meter.row("review", review)


def _print_sizes(redis: Redis) -> None:
    largest = Counter[str]()
    for name in redis.scan_iter(count=1000):
        family = family_of(name.decode()) or name.decode()
        largest[family] = max(largest[family], redis.memory_usage(name, samples=0) or 0)
    print("\nThe largest key of each kind, in bytes")
    for family, size in largest.most_common():
        print(f"{family:<42}{size:>8}")


async def _fill(store: Store, chats: list[str]) -> Hoard:
    worker = Worker(store, Timings(hard_plays_out=False))
    services = build_services(worker, pace=1)
    worker.jobs.start()
    kept = await hoard(services, chats)
    await asyncio.sleep(1)
    await worker.close()
    return kept


async def main(folder: Path, redis: RedisServer) -> None:
    telegram = BotApi(TOKEN, username="sedma_benchmark_bot")
    telegram.rate_scale = 1000
    await telegram.start()
    user, groups = telegram.user(int(USER.id)), [telegram.group() for _ in range(3)]
    groups[0].members.add(user.id)
    store = await connect(redis.url)
    kept = await _fill(store, [str(group.id) for group in groups])
    settings = {"REDIS_URL": redis.url, "BOT_TOKEN": TOKEN, "SEDMA_TELEGRAM_API": telegram.url}
    server = Server(folder, (sys.executable, "-c", _UNWEIGHED), SEDMA_PACE=1, **settings)
    try:
        await server.start()
        await telegram.called("getUpdates")
        await asyncio.sleep(2)
        meter = Meter(redis.client(), server.process.pid)
        print(f"{'':<34}{'CPU, ms':>8}{'most':>8}{'commands':>10}")
        async with aiohttp.ClientSession() as http:
            ask = await _socket(meter, server.url, http, kept, store)
            await _http(meter, server.url, http, ask, kept)
            await _bot(meter, user, groups[0], store)
            await _review(meter, ask, kept)
            _print_sizes(redis.client())
            await meter.row("forget", partial(ask, "forget"), repeats=1)
            await meter.row("forget, with nothing left", partial(ask, "forget"))
    finally:
        await server.kill()
        await telegram.close()
        await store.close()


if __name__ == "__main__":
    with TemporaryDirectory() as folder, RedisServer(Path(folder)) as redis:
        asyncio.run(main(Path(folder), redis))
