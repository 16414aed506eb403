"""Spectators over real sockets, on the players' worker and on another."""

import asyncio
import json

import pytest

from sedma.tables.rules import spectating
from tests.support.sockets import seat_all

pytestmark = pytest.mark.timings(spectator_count_seconds=0.02)


@pytest.fixture
async def players(site, sign_in):
    return [await sign_in(site, number) for number in (1, 2)]


async def test_spectators_on_any_worker_get_every_change_once(site, start_site, sign_in, players):
    code = await seat_all(players)
    early = [await sign_in(url, 3) for url in (site, await start_site())]
    late = await sign_in(site, 4)
    for each in early:
        assert (await each.ask("spectate", table=code, id=7))["id"] == 7
    await players[0].until("presence", lambda news: news.get("spectators") == 2)
    await asyncio.gather(*(p.play_on(until=lambda view: view["deal"]["tricks"]) for p in players))
    await late.send("spectate", table=code)  # While those moves still wait to be sent.
    last, _ = await asyncio.gather(*(player.play_on() for player in players))
    for each in (*early, late):
        await each.sees(lambda view: view["ending"])
        seen = [json.loads(frame) for frame in each.frames[1:]]
        versions = [view["version"] for view in seen]
        assert versions == sorted(versions)
        assert set(versions) == set(range(versions[0], last["version"] + 1))
        assert all((view["seat"], view["hand"]) == (None, []) for view in seen)
        assert not [view for view in seen if {"record", "proof"} & set(view)]


async def test_a_spectator_can_do_nothing_at_the_table(site, sign_in, players):
    code = await seat_all(players)
    spectator = await sign_in(site, 3)
    view = await spectator.ask("spectate", table=code)
    attempts = {
        "react": {"reaction": "wow"},
        "move": {"version": view["version"], "move": "7h"},
        "salt": {"commitment": view["commitment"], "salt": "a1" * 16},
        "proof": {"deal": 0},
        "allow_spectators": {"allowed": False},
    } | {kind: {} for kind in ("resign", "leave", "rematch", "share", "start")}
    for kind, fields in attempts.items():
        assert await spectator.refusal(kind, table=code, **fields) == "not_seated", kind
    await players[1].until("presence", lambda news: news.get("spectators") == 1)
    await spectator.send("unwatch", table=code)
    await players[1].until("presence", lambda news: "spectators" not in news)


async def test_closing_sends_spectators_away_on_every_worker(site, start_site, sign_in, players):
    code = await seat_all(players)
    spectators = [await sign_in(site, 3), await sign_in(await start_site(), 4)]
    for each in spectators:
        await each.ask("spectate", table=code)
    await players[0].send("allow_spectators", table=code, allowed=False)
    assert await players[0].until("presence", lambda news: news.get("no_spectators"))
    for each in spectators:
        sent_away = await each.until("error")
        assert (sent_away["reason"], sent_away["table"]) == ("no_spectators", code)
        assert await each.refusal("spectate", table=code) == "no_spectators"
    await players[0].send("allow_spectators", table=code, allowed=True)
    await players[0].until("presence", lambda news: "no_spectators" not in news)
    assert (await spectators[1].ask("spectate", table=code))["seat"] is None


async def test_the_limit_counts_people_on_all_workers(
    site, start_site, sign_in, players, monkeypatch
):
    monkeypatch.setattr(spectating, "MOST_SPECTATORS", 2)
    code = await seat_all(players)
    comers = (site, 3), (site, 3), (await start_site(), 4), (site, 3)
    spectators = [await sign_in(*comer) for comer in comers]  # Held, or their sockets would close.
    for each in spectators:
        assert (await each.ask("spectate", table=code))["type"] == "table"
    await players[0].until("presence", lambda news: news.get("spectators") == 2)
    assert await (await sign_in(site, 5)).refusal("spectate", table=code) == "too_many_spectators"
