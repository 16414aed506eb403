import asyncio
import os
import signal
import socket
from unittest.mock import Mock

import pytest

from sedma.runtime.settings import Settings
from sedma.runtime.supervisor import worker_process
from sedma.runtime.supervisor.pipe import PING, Pipe, WorkerConfig
from sedma.runtime.timings import Timings
from tests.support.fleet import (
    guest,
    is_running,
    log_of,
    scrape,
    state_of,
    with_workers,
    worker_pids,
)
from tests.support.redis.server import free_port
from tests.support.sockets import eventually, on_turn, seat_all
from tests.support.telegram import TOKEN


@pytest.fixture
def start_two(make_server):
    async def start(**settings):
        settings |= {"SEDMA_LOG_FORMAT": "json", "SEDMA_METRICS_PORT": free_port()}
        server = await with_workers(make_server(**settings), 2).start()
        await eventually(lambda: "Sedma is " in server.output())
        return server

    return start


async def guest_beside(http, server, stopped, name):
    """A guest of the worker that is not `stopped`."""
    os.kill(stopped, signal.SIGSTOP)
    try:
        await eventually(lambda: state_of(stopped) == "T")
        return await guest(http, server, name)
    finally:
        os.kill(stopped, signal.SIGCONT)


async def test_workers_share_a_port_a_private_redis_and_their_metrics(start_two, http):
    server = await start_two(REDIS_URL=None)
    pids = worker_pids(server)
    clients = [await guest_beside(http, server, pid, str(pid)) for pid in pids]
    await seat_all(clients, rules={"target": 1, "burning": "off"})
    for _ in range(2):
        version = clients[0].view["version"]
        await on_turn(clients)[0].move()
        for client in clients:
            await client.sees(lambda view, version=version: view["version"] > version)
    assert await clients[0].refusal("join", table="AAAAAAAA") == "no_such_table"

    async def counted():
        total = await scrape(http, server)
        return total("sedma_move_seconds_count") == 2 and total("sedma_workers") == 2 and total

    total = await eventually(counted)
    for worker in "01":
        assert total("sedma_sockets", worker=worker) == 1
        assert total("sedma_move_seconds_count", worker=worker) == 1
    assert total("sedma_refusals_total", reason="no_such_table") == 1

    os.kill(pids[0], signal.SIGKILL)

    async def replaced():
        total = await scrape(http, server)
        return total("sedma_worker_restarts_total") == 1 and total("sedma_workers") == 2 and total

    assert (await eventually(replaced))("sedma_sockets") == 1
    clients[1] = await guest_beside(http, server, pids[1], str(pids[1]))
    await clients[1].ask("join", table=clients[0].view["table"])
    ends = await asyncio.gather(*(client.play_on() for client in clients))
    assert ends[0]["ending"] == "played"
    assert (await http.get(f"{server.url}/metrics")).status == 404

    server.process.terminate()
    for client in clients:
        assert (await client.until("closed"))["code"] == 1012
    assert await server.exit_status() == 0
    assert not any(map(is_running, worker_pids(server)))
    assert not (server.folder / ".sedma/redis.pid").exists()
    assert [entry for entry in log_of(server) if entry["level"] not in ("info", "warning")] == []
    cards = [card for deal in ends[0]["record"]["deals"] for card in deal["deck"]]
    assert not any(f"{card}{quote}" in server.output() for card in cards for quote in "'\"")


async def test_workers_end_with_a_killed_supervisor_and_free_the_port(start_two):
    server = await start_two(SEDMA_DRAIN_SECONDS=600)
    await server.kill()
    await eventually(lambda: not any(map(is_running, worker_pids(server))))
    socket.create_server(("127.0.0.1", server.port)).close()


@pytest.mark.server
async def test_a_worker_that_hangs_is_replaced_and_an_idle_one_is_not(redis_server, monkeypatch):
    sent, send = [], Pipe.send
    monkeypatch.setattr(Pipe, "send", lambda pipe, each: sent.append(each) or send(pipe, each))
    monkeypatch.setattr(worker_process, "_log", log := Mock())
    with socket.create_server(("127.0.0.1", 0)) as listener:
        worker = worker_process.WorkerProcess(
            WorkerConfig(0, Settings(), redis_server.url, Timings(worker_ping_seconds=0.1)),
            listener,
        )
        running = asyncio.create_task(worker.keep_running())
        try:
            await eventually(worker.has_served.is_set)
            pid = log.info.call_args.kwargs["pid"]
            await eventually(lambda: sent.count(PING) > 20)  # More than may go unanswered.
            assert is_running(pid)
            os.kill(pid, signal.SIGSTOP)
            await eventually(lambda: worker.restarts)
            assert not is_running(pid)
            await eventually(worker.metrics)
        finally:
            running.cancel()
            await asyncio.wait([running])


async def test_only_one_worker_polls(start_two, bot_api):
    server = await start_two(BOT_TOKEN=TOKEN, SEDMA_TELEGRAM_API=bot_api.url)
    jana = bot_api.user(1)
    assert await jana.asks("/help")
    assert 409 not in {call.status for call in bot_api.calls_to("getUpdates")}
    assert await server.stop() == 0


@pytest.mark.parametrize("fault", ["no Redis to share", "Redis away", "metrics port busy"])
async def test_a_setup_error_is_one_line_however_many_workers(make_server, tmp_path, fault):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        settings, advice = {
            "no Redis to share": ({"REDIS_URL": None, "PATH": tmp_path}, "--workers"),
            "Redis away": ({"REDIS_URL": f"redis://127.0.0.1:{free_port()}"}, "REDIS_URL"),
            "metrics port busy": ({"SEDMA_METRICS_PORT": busy.getsockname()[1]}, "METRICS_PORT"),
        }[fault]
        server = with_workers(make_server(**settings), 2)
        server.launch()
        assert await server.exit_status() == 1
    [line] = server.output().splitlines()
    assert advice in line
