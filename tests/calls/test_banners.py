"""Banners over real sockets, on a server with no bot."""

import json

import redis

from sedma.calls.service import Calls
from tests.support.conversation import play_out
from tests.support.sockets import Client, seat_all


async def guest(http, url, secret):
    return await (await Client.connect(http, url)).hello(guest=secret * 16)


async def offer_a_rematch(asker, other):
    old = await seat_all([asker, other])
    await play_out(asker, other)
    await asker.send("rematch", table=old)
    return (await asker.sees(lambda view: view["table"] != old))["table"]


async def test_a_guest_on_another_worker_gets_a_banner_and_declines_from_it(start_site, http):
    here, there = await start_site(bot_token=None), await start_site(bot_token=None)
    asker, other = await guest(http, here, "a"), await guest(http, here, "b")
    elsewhere = await guest(http, there, "b")
    assert await elsewhere.ask("looking", looking=True) == {"type": "calls", "calls": []}
    code = await offer_a_rematch(asker, other)

    [banner] = (await elsewhere.until("calls", lambda told: told["calls"]))["calls"]
    assert banner.pop("lapses_in") > 0
    assert banner == {
        "subject": f"table:{code}",
        "kind": "rematch",
        "opens": code,
        "names": [""],
        "players": 2,
        "rated": False,
        "declinable": True,
    }
    await asker.sees(lambda view: view["kept"][0]["call"] == "called")
    assert await asker.refusal("decline_call", subject=banner["subject"]) == "not_allowed"
    await elsewhere.send("decline_call", subject=banner["subject"])
    await elsewhere.until("calls", lambda told: not told["calls"])
    await asker.sees(lambda view: view.get("end_reason") == "declined")
    await other.send("ping")
    await other.until("pong")
    assert "calls" not in {json.loads(frame)["type"] for frame in other.frames}


async def test_an_open_call_reaches_a_socket_that_comes_later_until_it_is_dismissed(site, sign_in):
    asker, other = await sign_in(site, 1, "Jana"), await sign_in(site, 2)
    code = await offer_a_rematch(asker, other)
    await asker.sees(lambda view: view["kept"][0]["call"] == "unreachable")

    later = await sign_in(site, 2)
    [banner] = (await later.ask("looking", looking=True))["calls"]
    assert (banner["opens"], banner["names"]) == (code, ["Jana"])
    await asker.sees(lambda view: view["kept"][0]["call"] == "called")
    await later.close()
    await asker.sees(lambda view: view["kept"][0]["call"] == "unreachable")

    last = await sign_in(site, 2)
    assert (await last.ask("dismiss_call", subject=banner["subject"]))["calls"] == []
    assert (await last.ask("looking", looking=True))["calls"] == []
    assert not (await last.ask("settings"))["reachable"]
    await last.send("join", table=code)
    await last.sees(lambda view: view["phase"] == "playing")


async def test_a_banner_comes_and_goes_although_redis_was_out_when_it_should_have(
    site, sign_in, monkeypatch
):
    def fail_once(name):
        async def fail(*_, **__):
            monkeypatch.undo()
            raise redis.BusyLoadingError

        monkeypatch.setattr(Calls, name, fail)

    asker, other = await sign_in(site, 1), await sign_in(site, 2)
    code = await offer_a_rematch(asker, other)
    await asker.sees(lambda view: view["kept"][0]["call"] == "unreachable")
    later = await sign_in(site, 2)
    fail_once("look")
    assert await later.refusal("looking", looking=True) == "unavailable"
    await later.until("calls", lambda told: told["calls"])
    await asker.sees(lambda view: view["kept"][0]["call"] == "called")
    fail_once("banners")
    await asker.send("leave", table=code)
    await later.until("calls", lambda told: not told["calls"])
