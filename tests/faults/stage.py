"""The processes of a run, all on loopback: Redis, the workers and the Bot API stand-in."""

import asyncio
import itertools
import re
from contextlib import asynccontextmanager, suppress

import aiohttp
import msgspec

from sedma.evenings.storage import Storage as EveningStorage
from sedma.players.aliases import player_key
from sedma.players.stats import StatsStorage
from sedma.store.client import connect
from sedma.store.keys import key
from sedma.tables.live.storage import Storage
from tests.faults.evidence import RoundTable, StoredEvening, StoredTable
from tests.faults.proxy import Proxy
from tests.support.bot_api import make_bot_api
from tests.support.redis.cluster import RedisCluster
from tests.support.redis.server import RedisServer
from tests.support.server import Server
from tests.support.telegram import TOKEN

# A small file loads quickly, and some kills then fall in a rewrite.
_DURABLE = ("--appendonly", "yes", "--appendfsync", "always", "--auto-aof-rewrite-min-size", "16mb")
_TABLE_KEY = re.compile(r"sedma:\{\d+\}:table:(\w+)")
_EVENING_KEY = re.compile(r"sedma:\{\d+\}:evening:(\w+)")


class Worker(Server):
    def __init__(self, folder, command, proxy, **settings):
        super().__init__(folder, command, **settings)
        self.proxy = proxy
        self.up = False
        self.busy = asyncio.Lock()  # one fault of its process at a time
        self.cutting = asyncio.Lock()

    async def revive(self):
        """As a service manager would: a worker that starts while Redis is away exits."""
        async with asyncio.timeout(120):
            while not self.up:
                with suppress(AssertionError):
                    self.up = bool(await self.start())


class Stage:
    def __init__(self, stack, folder, plan):
        self.workers = []
        self.redis = self.bot_api = self.http = None
        self.redis_busy = asyncio.Lock()
        self.bot_api_busy = asyncio.Lock()
        self._stack, self._folder, self._plan = stack, folder, plan

    async def start(self):
        stack, folder, plan = self._stack, self._folder, self._plan
        self.redis = stack.enter_context(
            RedisCluster(folder, replicas=1) if plan.cluster else RedisServer(folder, *_DURABLE)
        )
        self.http = await stack.enter_async_context(
            aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))
        )
        settings = {}
        if plan.bot:
            self.bot_api = make_bot_api()
            await self.bot_api.start()
            stack.push_async_callback(self.bot_api.close)
            settings = {"BOT_TOKEN": TOKEN, "SEDMA_TELEGRAM_API": self.bot_api.url}
        for _ in range(plan.workers):
            await self._add_worker(**settings)
        for worker in await asyncio.gather(*(worker.start() for worker in self.workers)):
            worker.up = True

    def offered_workers(self):
        """Those that a load balancer would offer."""
        return [worker for worker in self.workers if worker.up] or self.workers

    @asynccontextmanager
    async def store(self):
        """The harness's own way to Redis, past the proxies."""
        store = await connect(self.redis.url)
        try:
            yield store
        finally:
            await store.close()

    def uncounted_tables(self):
        jobs = []
        for node in self._primaries():
            with node.client() as redis:
                for name in redis.scan_iter("sedma:*:jobs", count=10_000):
                    jobs += redis.zrange(name, 0, -1)
        return {msgspec.json.decode(job)["code"] for job in jobs if b"table-ended" in job}

    async def collect(self, evidence):
        for node in self._primaries():
            with node.client() as redis:
                for name in redis.scan_iter(count=10_000):
                    evidence.lifetimes[name.decode()] = redis.pttl(name)
        async with self.store() as store:
            for found in filter(None, map(_TABLE_KEY.fullmatch, evidence.lifetimes)):
                try:
                    evidence.tables[found[1]] = await _stored_table(store, found[1])
                except ValueError as error:
                    evidence.unreadable[found[1]] = str(error)
            for found in filter(None, map(_EVENING_KEY.fullmatch, evidence.lifetimes)):
                evidence.evenings[found[1]] = await _stored_evening(store, found[1])
            for player in evidence.frames:
                record = await StatsStorage(store).read(player)
                evidence.profiles[player] = record.rating, record.played
                evidence.counted[player] = await _counted(store, player)
        for worker in self.workers:
            if worker.process.poll() is not None:
                evidence.crashes.append(f"a worker exited with {worker.process.returncode}")
            evidence.crashes += re.findall(
                r"a request failed|background work failed|a listener failed", worker.output()
            )

    def _primaries(self):
        return self.redis.primaries() if self._plan.cluster else [self.redis]

    async def _add_worker(self, **settings):
        proxy = None
        if not self._plan.cluster:  # A cluster's nodes tell their own addresses.
            proxy = Proxy(self.redis.port)
            await proxy.start()
            self._stack.callback(proxy.close)
        url = (proxy or self.redis).url
        worker = Worker(self._folder, self._plan.command, proxy, REDIS_URL=url, **settings)
        self._stack.push_async_callback(_end, worker)
        self.workers.append(worker)


async def _end(worker):
    if worker.process:
        await worker.kill()


async def _counted(store, player):
    history, _ = await StatsStorage(store).past(player)
    changes = {each.table: each.rating_change for each in history}
    codes = await store.redis.zrange(player_key(player, "counted"), 0, -1)
    return {code: changes.get(code) for code in map(bytes.decode, codes)}


async def _stored_table(store, code):
    table = await Storage(store).read(code)
    outcome = await store.redis.get(key(code, "table", code, "outcome"))
    changes = outcome and msgspec.json.decode(outcome)["changes"]
    return StoredTable(
        phase=table.phase,
        version=table.version,
        people=[seat and seat.player and seat.player.id for seat in table.seats],
        clock=table.setup.clock,
        rated=table.rated,
        record=table.game and table.game.record().to_json(),
        changes=changes and [change["points"] for change in changes],
        cancelled=bool(table.cancelled),
        never_came=table.never_came,
        evening=table.evening and table.evening.evening,
        handed_over=tuple(
            number
            for number, seat in enumerate(table.seats if table.evening else ())
            if seat.computer or (seat.cards_missed and not table.setup.clock)
        ),
    )


async def _stored_evening(store, code):
    evening, _ = await EveningStorage(store).read(code)
    members = {member.number: member.player.id for member in evening.members}

    def listed(table):
        people = [members[number] for number in table.members]
        absent = itertools.compress(people, table.outcome.absent if table.outcome else ())
        return RoundTable(table.code, people, list(absent))

    return StoredEvening(
        planned=evening.plan.rounds,
        rounds=[list(map(listed, tables)) for tables in evening.rounds],
        members=members,
        ending=evening.ending if evening.phase == "finished" else None,
    )
