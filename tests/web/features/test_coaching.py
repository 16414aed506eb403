"""Replays, links, downloads, practice and hints, as a client meets them."""

import asyncio
import json
import re

import msgspec
import pytest
from msgspec.structs import replace

from sedma.runtime import clock
from sedma.runtime.timings import Timings
from sedma.tables.table import GRACE, Seat
from sedma_engine import parse_record, seat_view
from sedma_engine.review.verdict import advise
from tests.coach.matches import everything_stored, expire, jobs_done, played, put
from tests.support.sockets import has_choice, on_turn, seat_all
from tests.web.tables.test_play import positions

CARD = re.compile(r"\b[789TUOKA][hbla]\b")
ABOUT_A_MATCH = {
    "replay": {},
    "review": {"deal": 0, "seat": 0},
    "try_again": {"deal": 0, "seat": 0, "move": 0},
    "replay_link": {},
    "download": {},
}


def names(replay):
    return [seat["name"] for seat in replay["steps"][-1]["view"]["seats"]]


async def token_of(client, code):
    return (await client.ask("replay_link", match=code))["parameter"].removeprefix("replay-")


async def refusals(client, match):
    return {
        await client.refusal(kind, match=match, **fields) for kind, fields in ABOUT_A_MATCH.items()
    }


@pytest.mark.parametrize("players", [2, 3, 4])
async def test_a_replay_shows_each_position_as_the_seat_knew_it(store, site, sign_in, players):
    table = played(players=players)
    code, client = await put(store, table), await sign_in(site, 2)
    record, seat = table.game.record(), players - 1
    deals = [
        await client.ask("replay", match=code, deal=deal, seat=seat)
        for deal in range(len(record.deals))
    ]
    steps = [step for deal in deals for step in deal["steps"]]
    before = None
    for step, match in zip(steps, positions(record.to_json()), strict=True):
        known, view = seat_view(match, seat), step["view"]
        assert step["hands"] == [list(hand) for hand in match.deal.hands]
        assert (view["hand"], view["legal"]) == (list(known.hand), list(known.legal))
        assert (view["score"], view["deal"]["solo"]) == (list(match.score), known.solo)
        assert set(CARD.findall(json.dumps(view))) <= {*known.hand, *match.deal.moves}
        moved = (match.deal.moves[-1], before.deal.to_move) if match.deal.moves else (None, None)
        assert (step["move"], step["by"]) == moved
        before = match
    assert [step["view"]["ending"] for step in steps] == [None] * (len(steps) - 1) + ["played"]
    assert steps[-1]["view"]["winners"] == list(table.winners)
    assert deals[0]["scores"] == [list(stage.score) for stage in record.replay()]
    assert deals[0]["own_seat"] == (await client.ask("replay", match=code))["seat"] == 1


async def test_a_match_opens_as_soon_as_it_ends_and_the_same_after_its_table_expires(
    store, site, sign_in, http
):
    clients = [await sign_in(site, 1), await sign_in(site, 2)]
    code = await seat_all(clients)
    views = await asyncio.gather(*(client.play_on() for client in clients))
    fresh = await clients[1].ask("replay", match=code)
    assert names(fresh) == ["Player 1", "Player 2"]
    await expire(store, code)
    assert await clients[1].ask("replay", match=code) == fresh

    offer = await clients[0].ask("download", match=code)
    async with http.get(site + offer["path"]) as response:
        assert await response.json() == views[0]["record"]
        assert offer["file_name"] in response.headers["Content-Disposition"]
    telegram = [f"https://{name}.telegram.org" for name in ("web", "webk", "weba", "webz")]
    for origin in [*telegram, "https://web.telegram.org.example"]:
        async with http.get(site + offer["path"], headers={"Origin": origin}) as response:
            allowed = response.headers["Access-Control-Allow-Origin"]
        assert allowed == (origin if origin in telegram else telegram[0])
    assert parse_record(views[0]["record"]).replay()[-1].winners


@pytest.mark.parametrize("moves", [0, 5])
@pytest.mark.parametrize("ending", ["resigned", "deserted"])
async def test_a_match_that_was_cut_short_ends_in_mid_deal(store, site, sign_in, moves, ending):
    code, client = await put(store, played(moves=moves, ending=ending)), await sign_in(site, 1)
    *earlier, last = (step["view"] for step in (await client.ask("replay", match=code))["steps"])
    assert (last["ending"], last["deal"]["result"], last["legal"]) == (ending, None, [])
    assert last["seats"][0]["resigned"]
    assert [view["seats"][0]["resigned"] for view in earlier] == [False] * moves


async def test_nothing_of_an_unfinished_or_a_strangers_match_can_be_had(store, site, sign_in):
    clients = [await sign_in(site, user) for user in (1, 2, 3)]
    waiting = (await clients[0].ask("create", players=2))["table"]
    playing = await seat_all(clients)
    await clients[0].send("resign", table=playing)  # The other two play on.
    foreign = await put(store, played(people=(8, 9)))
    for match in (waiting, playing, foreign, "", "ž", "99" + "0" * 32, "00" + "0" * 32):
        assert await refusals(clients[0], match) == {"no_such_table"}


async def test_a_place_outside_the_match_is_refused(store, site, sign_in):
    table = played(target=1)
    code, client = await put(store, table), await sign_in(site, 1)
    end = len(table.game.match.deal.moves)
    wrong = [{"deal": 1}, {"deal": -1}, {"seat": 2}, {"seat": -1}, {"seat": True}]
    for kind in ("replay", "review", "try_again"):
        for fields in wrong + [{"move": end}, {"move": end + 1}] * (kind == "try_again"):
            asked = ABOUT_A_MATCH[kind] | fields
            assert await client.refusal(kind, match=code, **asked) == "bad_message"


async def test_a_link_shows_the_match_to_anyone_and_names_only_its_sharer(store, site, sign_in):
    code = await put(store, played())
    opponent, sharer, stranger = [await sign_in(site, user) for user in (1, 2, 3)]
    token = await token_of(sharer, code)
    await expire(store, code)
    assert await token_of(sharer, code) == await token_of(stranger, token) == token

    seen = await stranger.ask("replay", match=token)
    assert (seen["match"], seen["seat"], seen["own_seat"]) == (token, 1, None)
    assert names(seen) == ["", "Player 2"]
    assert code not in stranger.frames[-1]
    own = await opponent.ask("replay", match=token)
    assert (own["own_seat"], names(own)) == (0, ["Player 1", "Player 2"])
    assert [step["hands"] for step in seen["steps"]] == [step["hands"] for step in own["steps"]]


async def test_cards_that_others_are_still_to_play_cannot_be_passed_on(
    store, start_site, sign_in, monkeypatch
):
    tonight = clock.now() + clock.HOUR
    daily = await put(store, played((1,), target=1, kind="daily", secret_until=tonight))
    client = await sign_in(await start_site(pace=100), 1)
    practice = (await client.ask("try_again", match=daily, deal=0, seat=0, move=0))["table"]
    await client.send("resign", table=practice)
    await client.sees(lambda view: view["phase"] == "finished")
    monkeypatch.setattr(clock, "now", lambda: tonight + GRACE - 1)
    for code in (daily, practice):
        assert (await client.ask("replay", match=code))["shareable"] is False
        assert await client.refusal("replay_link", match=code) == "not_allowed"
        assert await client.refusal("download", match=code) == "not_allowed"
    monkeypatch.setattr(clock, "now", lambda: tonight + GRACE)
    assert await token_of(client, daily) != await token_of(client, practice)


async def test_a_download_needs_its_token_and_lasts_five_minutes(store, site, sign_in, http):
    code, client = await put(store, played()), await sign_in(site, 1)
    _, _, token, name = (await client.ask("download", match=code))["path"].split("/")
    [stored] = await store.redis.keys(f"*{token}")
    assert 0 < await store.redis.ttl(stored) <= 300
    assert await client.refusal("replay", match=token) == "no_such_table"
    others = [code, token[:2] + "0" * 32, await token_of(client, code)]
    for path in [f"{token}/x%22.html", *(f"{other}/{name}" for other in others)]:
        async with http.get(f"{site}/records/{path}") as response:
            assert response.status == 404


async def test_forgetting_removes_a_players_replays_links_and_name(store, site, sign_in):
    code = await put(store, played(people=(4711, 2)))
    leaver, other, stranger = [await sign_in(site, user) for user in (4711, 2, 3)]
    theirs, others = await token_of(leaver, code), await token_of(other, code)
    await expire(store, code)
    assert "Player 4711" in await everything_stored(store)
    assert (await leaver.ask("forget"))["type"] == "forgotten"
    assert not re.search(r"\b4711\b", await everything_stored(store))
    assert await refusals(leaver, code) == await refusals(stranger, theirs) == {"no_such_table"}
    assert names(await other.ask("replay", match=code)) == ["", "Player 2"]
    assert names(await stranger.ask("replay", match=others)) == ["", "Player 2"]


@pytest.mark.parametrize("players", [2, 3, 4])
async def test_trying_again_resumes_that_position_against_hard(store, start_site, sign_in, players):
    table = played(players=players)
    code, client = await put(store, table), await sign_in(await start_site(pace=100), 1)
    steps = (await client.ask("replay", match=code, deal=1, seat=1))["steps"]
    move = next(n for n, step in enumerate(steps) if n > 4 and has_choice(step["view"]))
    opened = await client.ask("try_again", match=code, deal=1, seat=1, move=move)
    then, now = steps[move]["view"], await client.until("table")
    assert (now["table"], now["kind"], now["seat"]) == (opened["table"], "practice", 1)
    assert (now["hand"], now["legal"]) == (then["hand"], then["legal"])
    assert now["deal"] == then["deal"] | {"number": 0}
    assert (now["score"], now["rules"]["target"]) == ([0] * players, 1)
    assert [seat["computer"] for seat in now["seats"]].count("hard") == players - 1


async def test_practice_plays_to_its_end_one_table_at_a_time(store, site, sign_in):
    table = played(target=1)
    code, client = await put(store, table), await sign_in(site, 1)
    await client.send("try_again", match=code, deal=0, seat=0, move=0)
    abandoned = (await client.until("table"))["table"]
    await client.send("unwatch", table=abandoned)
    await client.send("try_again", match=code, deal=0, seat=0, move=0)
    practice = (await client.until("try_again"))["table"]
    await client.until("table")
    assert (await sign_in(site, 1)).welcome["tables"] == [practice]
    record = (await client.play_on())["record"]
    assert [deal["deck"] for deal in record["deals"]] == [list(table.game.match.deal.deck)]
    await jobs_done(store)
    assert (await client.ask("replay", match=practice))["steps"][-1]["view"]["ending"] == "played"
    assert (await client.ask("profile"))["played"] == 1


@pytest.mark.parametrize("_store_url", [None])
@pytest.mark.timings(hint_seconds=60)  # The machine may be busy.
@pytest.mark.sweep
async def test_a_hint_is_what_the_coach_makes_of_the_seats_view(store, start_site, sign_in):
    table = played((1,), moves=0, ending=None, conceded_to=())
    table = table.with_seat(0, replace(table.seats[0], resigned=False))
    code, client = await put(store, table), await sign_in(await start_site(pace=100), 1)
    assert await client.refusal("hint", table=code, version=1) == "stale_version"
    await client.send("hint", table=code, version=0)
    assert (await client.ask("ping"))["type"] == "pong"  # The socket does not wait for the coach.
    hint = await client.until("hint")
    advice = msgspec.to_builtins(advise(seat_view(table.game.match, 0), 0))
    assert hint == {"type": "hint", "table": code, "version": 0, **advice}

    client = await sign_in(await start_site(Timings(hint_seconds=0), pace=100), 1)
    assert await client.refusal("hint", table=code, version=0) == "unavailable"


async def test_there_is_no_hint_where_another_person_is_or_was(store, start_site, sign_in):
    url = await start_site(pace=100)
    clients = [await sign_in(url, 1), await sign_in(url, 2)]
    code = await seat_all(clients, players=3, computers=["easy"])
    for client in on_turn(clients):
        version = client.view["version"]
        assert await client.refusal("hint", table=code, version=version) == "not_allowed"
    assert await (await sign_in(url, 3)).refusal("hint", table=code, version=1) == "no_such_table"

    both = played(moves=0, ending=None, conceded_to=())
    me, other = replace(both.seats[0], resigned=False), both.seats[1]
    tables = [
        played(moves=0, ending=None, seats=(me, other)),
        played(moves=0, ending=None, seats=(me, replace(other, computer="normal"))),
        played(moves=0, ending=None, seats=(me, Seat(computer="normal", resigned=True))),
        played(moves=0, ending=None, seats=(me, Seat(computer="hard")), kind="daily"),
        played(moves=1, ending=None, seats=(me, Seat(computer="hard"))),  # not on turn
        played(moves=0, seats=(me, Seat(computer="hard"))),  # over
    ]
    for table in tables:
        code = await put(store, table)
        assert await clients[0].refusal("hint", table=code, version=0) == "not_allowed"


@pytest.mark.parametrize(
    ("kind", "fields", "burst"),
    [("replay", {"match": "X"}, 60), ("hint", {"table": "X", "version": 0}, 20)],
)
async def test_asking_is_limited(site, sign_in, kind, fields, burst):
    clients = [await sign_in(site, 1) for _ in range(3)]
    reasons = [await clients[n % 3].refusal(kind, **fields) for n in range(burst + 15)]
    assert set(reasons[:burst]) == {"no_such_table"}
    assert "rate_limited" in reasons[burst:]
