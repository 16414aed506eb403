"""The faults. Each one heals before it returns, and they overlap freely."""

import asyncio
import itertools
import signal
import time
from contextlib import suppress

import aiohttp

from sedma.tables.live.storage import Storage
from tests.faults.evidence import Outage
from tests.support.telegram import sign_launch

_BALLAST = 32 * 2**20
_NO_ANSWER = "no answer"


class Faults:
    def __init__(self, stage, crowd, evidence):
        self._stage, self._crowd, self._evidence = stage, crowd, evidence
        self.under_way = []
        self._killing = asyncio.Lock()
        self._strangers = itertools.count(1_000_000)

    async def inject(self, name, rng):
        """A fault counts only once it has happened."""
        self.under_way.append(name)
        await getattr(self, name)(rng)
        self.under_way.remove(name)
        self._evidence.faults[name] += 1

    async def worker_killed(self, rng):
        async with self._killing:  # An outage needs a living worker to answer for it.
            await self._kill(rng.choice(self._stage.workers))

    async def worker_paused(self, rng):
        """Past the clocks of its tables."""
        await self._pause(rng.choice(self._stage.workers), rng.uniform(2.5, 4))

    async def worker_paused_past_its_lease(self, rng):
        await self._pause(rng.choice(self._stage.workers), 17)

    async def redis_killed(self, rng):
        stage = self._stage
        async with stage.redis_busy:
            began = time.time()
            for worker in stage.workers:
                worker.proxy.shut = True
            stage.redis.kill()
            answer = await self._sit_out(rng.choice([2.5, 2.5, 3, 6]))
            await asyncio.to_thread(stage.redis.start)
            await self._note_outage(began, answer)
            for worker in stage.workers:
                worker.proxy.shut = False
            await asyncio.sleep(1)

    async def memory_filled(self, _):
        async with self._stage.redis_busy:
            with self._stage.redis.client() as redis:
                redis.config_set("maxmemory", redis.info("memory")["used_memory"] + _BALLAST // 4)
                redis.setrange("ballast", _BALLAST, "x")
                began = time.time()
                await self._note_outage(began, await self._sit_out(2.5))
                redis.delete("ballast")
                redis.config_set("maxmemory", 0)
            await asyncio.sleep(1)

    async def scripts_flushed(self, _):
        async with self._stage.redis_busy:
            with self._stage.redis.client() as redis:
                redis.script_flush()

    async def primary_failed_over(self, rng):
        """Its replica is cut off first, so that the failover loses moves that were seen."""
        cluster = self._stage.redis
        async with self._stage.redis_busy:
            await asyncio.to_thread(cluster.settle)
            primary, began = rng.choice(cluster.primaries()), time.time()
            self._crowd.failing_over = True
            self._evidence.being_counted |= self._stage.uncounted_tables()
            primary.ask("ACL", "SETUSER", "default", "-psync", "-sync")
            primary.ask("CLIENT", "KILL", "TYPE", "replica")
            await asyncio.sleep(0.3)
            primary.kill()
            await asyncio.to_thread(cluster.fail_over, primary)
            self._evidence.failovers.append((began, time.time()))
            self._crowd.failing_over = False
            await asyncio.to_thread(primary.start)

    async def reply_lost(self, rng):
        while True:
            worker = rng.choice(self._stage.offered_workers())
            async with worker.cutting:
                with suppress(TimeoutError):  # This worker may have no players left.
                    return await asyncio.wait_for(worker.proxy.lose_a_reply(), 1)

    async def feed_stalled(self, rng):
        while True:
            if rng.choice(self._stage.workers).proxy.stall_the_feed():
                return
            await asyncio.sleep(0.05)

    async def clients_dropped(self, rng):
        for link in await self._some_links(rng):
            link.abort()

    async def clients_stalled(self, rng):
        links = await self._some_links(rng)
        for link in links:
            link.pause_reading()
        await asyncio.sleep(rng.uniform(2, 6))
        for link in links:
            if not link.is_closing():
                link.resume_reading()

    async def bot_api_fails(self, rng):
        api = self._stage.bot_api
        async with self._stage.bot_api_busy:
            match rng.randrange(3):
                case 0:
                    api.down = True
                case 1:
                    api.fail("sendMessage")
                case 2:
                    api.fail("sendMessage", retry_after=1)
            api.user(next(self._strangers)).says("/play")
            await asyncio.sleep(rng.uniform(1, 2))
            api.down = False

    async def bot_answers(self):
        user = self._stage.bot_api.user(next(self._strangers))
        user.says("/play")
        for _ in range(900):
            if user.chat.messages:
                return True
            await asyncio.sleep(0.1)
        return False

    async def _kill(self, worker):
        async with worker.busy:
            if worker.process.poll() is not None:
                self._evidence.crashes.append(f"a worker exited with {worker.process.returncode}")
            worker.up = False
            self._evidence.kills.append(time.time())
            await worker.kill()
            await worker.revive()

    async def _pause(self, worker, seconds):
        async with worker.busy:
            worker.up = False
            worker.process.send_signal(signal.SIGSTOP)
            await asyncio.sleep(seconds)
            worker.process.send_signal(signal.SIGCONT)
            worker.up = True

    async def _some_links(self, rng):
        while True:
            await asyncio.sleep(0.05)
            links = [player.link for player in self._crowd.players if player.link]
            if links := [link for link in links if not link.is_closing()]:
                return rng.sample(links, 1 + len(links) // 20)

    async def _sit_out(self, seconds):
        """Let an outage last, and give what a newcomer is told during it."""
        least = asyncio.create_task(asyncio.sleep(seconds))
        answer = _NO_ANSWER
        for attempt in range(40):
            workers = self._stage.offered_workers()
            with suppress(aiohttp.ClientError, OSError, TypeError):  # That worker was hit too.
                answer = await asyncio.wait_for(self._ask(workers[attempt % len(workers)]), 5)
                break
            await asyncio.sleep(0.25)
        await least
        return answer

    async def _ask(self, worker):
        async with self._stage.http.ws_connect(f"{worker.url}/ws") as socket:
            launch = sign_launch(next(self._strangers)) if self._stage.bot_api else ""
            await socket.send_json({"type": "hello", "protocol": 1, "init_data": launch})
            answer = await socket.receive_json()
            if answer["type"] == "welcome":
                await socket.send_json({"type": "create", "players": 2})
                answer = await socket.receive_json()
            return answer.get("reason", answer["type"])

    async def _note_outage(self, began, answer):
        """Read whose clocks were running, while no worker can write yet."""
        codes = {code for player in self._crowd.players for code in player.tables}
        async with self._stage.store() as store:
            tables = await asyncio.gather(*map(Storage(store).read, codes))
        turns = [
            (table.code, table.game.match.number, len(table.game.match.deal.moves))
            for table in filter(None, tables)
            if (table.turn_ends or 0) > (began + 0.1) * 1000 and not table.on_turn.computer
        ]
        self._evidence.outages.append(Outage(began, time.time(), answer, turns))
