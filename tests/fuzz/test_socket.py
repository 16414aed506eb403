"""Mutations of every message, from each kind of sender, at a table in each phase."""

import json
from collections import Counter
from contextlib import asynccontextmanager
from typing import get_args
from unittest.mock import AsyncMock

import pytest

from sedma.daily.days import today
from sedma.protocol import wire
from sedma.runtime.rate_limit import TokenBucket
from sedma.runtime.settings import Settings
from sedma.server import build_services
from sedma.store.worker import Worker
from sedma.web.http.site import build_site
from sedma.web.socket.limits import UserLimit
from tests.support.mutations import damaged_json
from tests.support.sockets import Client, on_turn, seat_all
from tests.support.telegram import TOKEN, sign_launch
from tests.support.workers import listen

# For each message. A table between deals takes long to set up.
MUTATIONS = {"waiting": 10, "playing": 10, "between deals": 3, "finished": 10}
# After any other that is accepted, timers and presence may go on changing Redis.
PASSIVE = {"ping", "list", "leaderboard", "lesson", "react", "share", "proof", "replay", "daily"}
PASSIVE |= {"score_sheet", "admin_status", "admin_counts"}
PASSIVE |= {"admin_errors", "admin_clear_error"}
END = "end of the answers"


def messages(view):
    rules = {"target": 3, "turn": "always", "burning": "bonus", "three": "alone"}
    setup = {"players": 3, "rules": rules, "clock": 30}
    at_table = {
        "move": {"version": view["version"], "move": (view["legal"] or ["7h"])[0]},
        "replace": {"seat": 1},
        "react": {"reaction": "wow"},
        "configure": setup,
        "swap": {"seats": [0, 1]},
        "free": {"seat": 1},
        "fill": {"level": "easy", "seat": 2},
        "salt": {"commitment": view.get("commitment", "c" * 64), "salt": "a1" * 16},
        "proof": {"deal": 0},
        "ready": {"deal": 0},
        "dismiss": {"resign": True},
        "score_sheet": {},
        "spectate": {},
        "start": {},
        "allow_spectators": {"allowed": False},
        "hint": {"version": view["version"]},
    } | {kind: {} for kind in ("join", "unwatch", "leave", "resign", "rematch", "decline", "share")}
    of_match = {
        "replay": {"deal": 0, "seat": 1},
        "review": {"deal": 0, "seat": 1},
        "try_again": {"deal": 0, "seat": 1, "move": 0},
        "replay_link": {},
        "download": {},
    }
    hello = {"protocol": 1, "init_data": sign_launch(9), "guest": "g" * 16, "language": "cs"}
    fields = {
        "hello": hello | {"salts": True, "pace": "usual", "announcements": True},
        "pace": {"pace": "fast"},
        "daily_standings": {"group": "Ab_9-x", "day": str(today())},
        "daily_play": {"day": str(today())},
        "create": setup | {"computers": ["easy", "normal"], "resume": True},
        "queue": {"players": 2, "people_only": True, "any_size": True, "ask_first": True},
        "alert": {"minutes": 15},
        "crowd": {},
        "stop_offers": {},
        "profile": {"listed": True},
        "listing": {"listed": True, "told": True},
        "export": {},
        "looking": {"looking": True},
        "decline_call": {"subject": "search"},
        "dismiss_call": {"subject": "search"},
        "settings": {"calls": {"turn": False}, "language": "sk"},
        "lesson": {"moves": ["Kl", "8b", "pass", "7h", "Ah", "Al", "9b"]},
    } | {kind: {} for kind in ("unqueue", "list", "leaderboard", "forget", "follow_names", "ping")}
    fields |= {
        "people": {"table": view["table"]},
        "challenge": {"person": {"table": view["table"], "seat": 1}, "table": view["table"]},
        "block": {"person": {"table": view["table"], "seat": 1}},
        "report_name": {"person": {"table": view["table"], "seat": 1}},
        "admin_reports": {"page": 1},
        "admin_decide": {"player": "2", "action": "hide_name"},
        "group_page": {"group": "KxKIhtQ77HOPck_C"},
        "unblock": {"person": "7-abcdefghijklmnop"},
    }
    plan = {"rounds": 2, "deals": 1, "clock": 30, "table_size": 2, "rules": rules}
    at_evening = {"configure": plan | {"starts_at": None}, "start": {"rounds": 2, "deals": 1}} | {
        kind: {} for kind in ("look", "unwatch", "join", "pause", "leave", "end", "share")
    }
    fields |= {"evenings": {}, "evening_create": plan}
    for kind, rest in at_evening.items():
        fields[f"evening_{kind}"] = {"evening": view["table"], **rest}
    fields |= {"admin_status": {}, "admin_counts": {"days": 30}, "admin_unannounce": {}}
    fields |= {"admin_errors": {}, "admin_clear_error": {"source": "phones", "group": "0a1b"}}
    fields |= {"admin_announce": {"texts": {"cs": "Údržba", "en": " "}, "minutes": 60}}
    fields |= {"ladder": {}, "climb": {"players": 3}}
    fields |= {kind: {} for kind in ("daily", "daily_share")}
    fields |= {kind: {"match": view["table"], **rest} for kind, rest in of_match.items()}
    fields |= {kind: {"table": view["table"], **rest} for kind, rest in at_table.items()}
    return {kind: {"type": kind, **rest} for kind, rest in fields.items()}


KINDS = list(messages({"table": "", "version": 0, "legal": []}))


async def answers(client, frame):
    await client.socket.send_str(frame)
    await client.send("unwatch", table=END)
    received = []
    while (message := await client.receive()).get("table") != END:
        assert message["type"] != "closed", frame
        received.append(message)
    return received


async def reach(phase, pair):
    if phase == "waiting":
        code = (await pair[0].ask("create", players=3))["table"]
        await pair[1].ask("join", table=code)
        await pair[0].sees(lambda view: view["seats"][1])
        return
    code = await seat_all(pair, rules={"target": 21})
    if phase == "finished":
        await pair[1].send("resign", table=code)
        for client in pair:
            await client.sees(lambda view: view["phase"] == "finished")
    while phase == "between deals" and not pair[0].view["deal"]["result"]:
        version = pair[0].view["version"]
        await on_turn(pair)[0].move()
        for client in pair:
            await client.sees(lambda view, version=version: view["version"] > version)


@pytest.fixture
def stage(store, sign_in, monkeypatch):
    """A worker on an empty Redis, so slow that nothing changes unasked: two seats, an outsider."""
    monkeypatch.setattr(TokenBucket, "available", lambda _: True)
    monkeypatch.setattr(UserLimit, "take", AsyncMock(return_value=True))
    monkeypatch.setattr("sedma.store.jobs.Jobs.wake", lambda *_: None)

    @asynccontextmanager
    async def set_up(phase):
        await store.redis.flushall()
        worker, settings = Worker(store), Settings(bot_token=TOKEN, owners="1")
        site = build_site(settings, build_services(worker, pace=1000))
        (server, port), clients = await listen(site, worker.timings), []
        try:
            url = f"http://127.0.0.1:{port}"
            clients += [await sign_in(url, user) for user in (1, 2, 3)]
            await reach(phase, clients[:2])
            # No job runs here, so the next request to read a list would clear it of ended tables.
            for client in clients[:2] if phase == "finished" else ():
                await client.ask("list")
            yield clients
        finally:
            for client in clients:
                await client.close()
            await server.stop()
            await worker.close()

    return set_up


@pytest.fixture
def attempt(stored, logged_errors):
    async def send(client, frame):
        """The reason for the refusal, or None."""
        before = await stored()
        errors = [each for each in await answers(client, frame) if each["type"] == "error"]
        reason = errors[0]["reason"] if errors else None
        assert logged_errors() == [], frame
        assert reason != "unavailable", frame
        assert reason is None or await stored() == before, frame
        return reason

    return send


def test_every_message_is_fuzzed():
    assert set(KINDS) == {kind.__struct_config__.tag for kind in get_args(wire.AnyRequest)}


@pytest.mark.parametrize("phase", MUTATIONS)
@pytest.mark.sweep
async def test_no_message_crashes_and_a_refused_one_changes_nothing(phase, stage, attempt, rng):
    plan = KINDS * MUTATIONS[phase]
    outcomes = Counter()
    while plan:
        async with stage(phase) as clients:
            while plan:
                kind, sender = plan.pop(), rng.choice([*clients, clients[0]])
                message = messages(sender.view or clients[0].view)[kind]
                frame = damaged_json(message, rng).decode(errors="replace")
                reason = await attempt(sender, frame)
                outcomes[reason] += 1
                if reason is None and kind not in PASSIVE:
                    break
    assert {None, "bad_message", "no_such_table"} <= set(outcomes)


async def test_a_mutated_hello_is_welcomed_or_refused(site, http, logged_errors, rng):
    hello, outcomes = messages({"table": "", "version": 0, "legal": []})["hello"], set()
    for _ in range(100):
        client = await Client.connect(http, site)
        await client.socket.send_str(damaged_json(hello, rng).decode(errors="replace"))
        answer = await client.receive()
        outcomes.add(answer.get("reason", answer["type"]))
        await client.close()
    assert outcomes == {"welcome", "bad_message", "unauthorized"}
    assert logged_errors() == []


async def test_the_fuzzer_notices_a_refusal_that_writes_and_a_crash(
    stage, attempt, store, monkeypatch
):
    async def write_and_refuse(*_):
        await store.redis.set("stray", 1)
        wire.read_request("{")

    async with stage("waiting") as clients:
        for bug, sign in ((write_and_refuse, "stray"), (None, "a request failed")):
            monkeypatch.setattr("sedma.web.handlers.tables._list", bug)
            with pytest.raises(AssertionError, match=sign):
                await attempt(clients[0], json.dumps({"type": "list"}))
