"""Evenings over real sockets, for a client that knows little more than the contract."""

import asyncio

import pytest

from tests.support.sockets import has_choice

pytestmark = pytest.mark.parametrize("_store_url", ["redis"], indirect=True)


async def attend(client, code, until=lambda evening: evening["phase"] == "finished"):
    """Join each table that the evening names, and play there. Gives the evening at that point."""
    joined = set()
    while True:
        message = await client.receive()
        if message["type"] == "evening" and message["evening"] == code:
            if until(message):
                return message
            if message["table"] and message["table"] not in joined:
                joined.add(message["table"])
                await client.send("join", table=message["table"])
        elif message["type"] == "table" and has_choice(message):
            await client.move()
        elif message["type"] in ("error", "closed"):
            assert message.get("reason") == "stale_version", message


async def gather(clients, **plan):
    code = (await clients[0].ask("evening_create", **plan))["evening"]
    for client in clients[1:]:
        assert (await client.ask("evening_join", evening=code))["phase"] == "gathering"
    return code


async def test_five_play_two_rounds_across_two_workers(start_site, sign_in):
    sites = [await start_site(), await start_site()]
    clients = [await sign_in(sites[n % 2], n + 1) for n in range(5)]
    pub_rules = {"turn": "always", "three": "alone"}
    code = await gather(clients, rules=pub_rules)
    assert await clients[1].refusal("evening_start", evening=code) == "not_host"
    await clients[0].send("evening_start", evening=code, rounds=2, deals=1)
    ends = await asyncio.gather(*(attend(client, code) for client in clients))

    for number, (client, end) in enumerate(zip(clients, ends, strict=True), 1):
        assert (end["round"], end["table"], end["ending"]) == (2, None, "played")
        assert [row["name"] for row in end["standings"] if row["you"]] == [f"Player {number}"]
        assert client.view["evening"] == {"evening": code, "round": 2, "rounds": 2}
        assert (client.view["rated"], client.view["rules"]["deals"]) == (False, 1)
        assert pub_rules.items() <= client.view["rules"].items()
    rows = ends[0]["standings"]
    assert [row["score"] for row in rows] == sorted((sum(r["rounds"]) for r in rows), reverse=True)
    last = {row["number"]: row["rounds"][1] for row in rows}
    for table in ends[0]["tables"]:
        for number, points in zip(table["members"], table["points"], strict=True):
            others = (sum(table["points"]) - points) / (len(table["points"]) - 1)
            assert last[number] == points - others
    assert await clients[0].refusal("rematch", table=clients[0].view["table"]) == "not_allowed"
    assert (await clients[0].ask("evenings"))["evenings"] == []


@pytest.mark.timings(time_to_arrive=300, longest_arrival=300)
async def test_a_no_show_is_played_for_and_paused_until_they_return(site, sign_in):
    present, absent = [await sign_in(site, n) for n in (1, 2)]
    code = await gather([present, absent], rounds=2, deals=1, clock=120)
    await present.send("evening_start", evening=code)
    waiting = await attend(present, code, lambda evening: evening["ends_in"])
    states = [(row["you"], row["state"]) for row in waiting["standings"]]
    assert (waiting["round"], states) == (1, [(True, "in"), (False, "absent")])

    await absent.send("evening_join", evening=code)
    back = await absent.until("evening", lambda evening: evening["round"] == 2)
    assert back["you"] == "in"
    assert back["table"]


async def test_someone_who_is_too_late_for_a_seat_is_shown_it_to_the_end(site, sign_in):
    *players, late = [await sign_in(site, n) for n in (1, 2, 3)]
    code = await gather(players)
    await players[0].send("evening_start", evening=code, rounds=1, deals=1)
    await players[1].until("evening", lambda evening: evening["round"])
    seen = await late.ask("evening_join", evening=code)
    assert (seen["phase"], seen["you"], seen["table"]) == ("playing", None, None)

    for player in players:
        await player.send("evening_leave", evening=code)
    end = await attend(late, code)
    assert [row["you"] for row in end["standings"]] == [False, False]
    assert (await late.ask("evening_join", evening=code))["phase"] == "finished"


async def test_looking_joins_nobody_and_a_code_may_be_typed(site, sign_in):
    maker, looker = [await sign_in(site, n) for n in (1, 2)]
    code = await gather([maker])
    seen = await looker.ask("evening_look", evening=f" {code[:4].lower()} {code[4:]}", id=7)
    assert (seen["id"], seen["evening"], seen["you"], seen["yours"]) == (7, code, None, False)
    assert await maker.refusal("evening_start", evening=code) == "too_few_people"
    assert await maker.refusal("evening_configure", evening=code, starts_at=1) == "bad_time"
    assert await looker.refusal("evening_join", evening="22222222") == "no_such_evening"

    await maker.send("evening_configure", evening=code, rounds=6, table_size=2)
    changed = await looker.until("evening")
    assert (changed["rounds"], changed["table_size"], len(changed["standings"])) == (6, 2, 1)
    assert changed["minutes"] > seen["minutes"]
    assert "id" not in changed
    assert (await looker.ask("evenings"))["evenings"] == []
