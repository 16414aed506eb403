import json
import re
from datetime import UTC, datetime
from functools import partial

import pytest

from sedma.daily import days
from sedma.groups.past_evenings import PastEvening, Placing
from sedma.players.exports import LIMIT
from sedma.privacy.export import export
from sedma.protocol.people import AtSeat
from sedma.protocol.refusal import RefusedError
from sedma.runtime import clock
from sedma.tables.jobs import TableEnded
from sedma.tables.table import Setup
from sedma_engine import parse_record
from tests.daily.helpers import resign, travel
from tests.formats.world import answer
from tests.players.matches import JANA, OLGA, PETR, beat, everything, under_way
from tests.support.sockets import eventually

CARD = re.compile(r'"[789TUOKA][hbla]"')


async def data_of(services, player):
    return json.loads(await export(services, player))


async def test_the_file_has_a_match_with_its_record_even_when_the_table_is_gone(services, store):
    table = await beat(services, JANA, PETR)
    await services.coach._archive.keep(table.code)
    await store.redis.delete(*await store.redis.keys(f"*:table:{table.code}"))
    data = await data_of(services, JANA)

    assert (data["account"]["id"], data["account"]["name"]) == (JANA.id, JANA.name)
    assert data["profile"]["rating"] > 1500
    assert [(each["name"], each["wins"]) for each in data["people"]] == [("Petr", 1)]
    [match] = data["history"]
    assert parse_record(match["record"]) == table.game.record()
    ended = datetime.fromtimestamp(table.changed_at // clock.SECOND, UTC)
    assert datetime.fromisoformat(match["ended_at"]) == ended


async def test_it_has_only_the_players_own_part_of_a_group(services):
    group = await services.groups.open("-100", "U Sedmy")
    await services.groups.join(group, JANA)
    for winner, loser in ((JANA, PETR), (PETR, JANA), (OLGA, PETR)):
        await services.groups.count_in("-100", await beat(services, winner, loser))
    olga, jana = [await services.players.aliases.of(each.id) for each in (OLGA, JANA)]
    podium = Placing(1, olga, 5), Placing(2, jana, 3)
    await services.groups.record_evening("-100", PastEvening("E", 0, 3, 1, podium))

    data = await data_of(services, JANA)
    [own] = data["groups"]
    assert (own["title"], own["results"]["played"], own["results"]["won"]) == ("U Sedmy", 2, 1)
    assert list(own["results"]["months"].values()) == [{"played": 2, "won": 1}]
    assert own["results"]["podiums"] == [
        {"ended_at": "1970-01-01T00:00:00Z", "rank": 2, "score": 3}
    ]
    assert "Olga" not in json.dumps(data)


async def test_it_has_nothing_of_others_that_the_player_may_not_know(services):
    await beat(services, JANA, PETR)
    jana, petr = [await services.players.aliases.of(each.id) for each in (JANA, PETR)]
    await services.challenges.contacts.note(PETR, "petr_k", "-100")
    await services.tables.invite(PETR, Setup())
    before = await data_of(services, JANA)
    await services.players.blocks.add(PETR, jana)
    after = await data_of(services, JANA)

    assert after | {"made_at": 0} == before | {"made_at": 0}
    for secret in (PETR.id, "petr_k", petr):
        assert secret not in json.dumps(after)


async def test_a_hidden_name_is_in_its_players_file_alone_and_the_reporter_in_neither(services):
    table = await beat(services, JANA, PETR)
    moderation = services.admin.moderation
    await moderation.report(JANA.id, AtSeat(table.code, table.seat_of(PETR.id)))
    assert (await data_of(services, PETR))["moderation"]["reported_names"] == ["Petr"]
    await moderation.decide(OLGA.id, PETR.id, "hide_name")
    services.worker.jobs.start()

    async def is_gone():
        return "Petr" not in json.dumps(await data_of(services, JANA))

    await eventually(is_gone)
    own = await data_of(services, PETR)
    assert own["moderation"]["name_hidden"]
    assert "Jana" not in json.dumps(own["moderation"])
    assert [each.id for each in (JANA, OLGA) if each.id in json.dumps(own)] == []


async def test_it_has_no_card_of_a_match_in_play(services):
    table = await under_way(services, [JANA, PETR])
    data = await data_of(services, JANA)
    assert [(each["code"], each["phase"]) for each in data["tables"]] == [(table.code, "playing")]
    assert not CARD.search(json.dumps(data))
    assert table.next_deal.secret not in json.dumps(data)


async def test_the_daily_deals_cards_come_only_when_nobody_can_play_them(services, monkeypatch):
    travel(monkeypatch)
    table = await resign(services, JANA)
    await services.daily._count(TableEnded(table.code))
    data = await data_of(services, JANA)
    assert data["daily"]["days"][0]["deals"][0]["state"] == "forfeited"
    assert not CARD.search(json.dumps(data))

    travel(monkeypatch, table.secret_until + days.GRACE)
    assert CARD.search(json.dumps(await data_of(services, JANA)))


async def test_a_file_that_is_being_made_does_not_outlive_forgetting(services, store):
    await beat(services, JANA, PETR)
    exports = services.players.exports
    token = await exports.offer(JANA.id, partial(export, services, JANA))

    async def make_slowly():
        body = await export(services, JANA)
        await services.forget(JANA.id)
        return body

    with pytest.raises(RefusedError, match="just been deleted"):
        await exports.offer(JANA.id, make_slowly)
    assert await exports.read(token) is None
    assert JANA.id not in await everything(store)


async def test_a_newcomers_file_downloads_with_no_sign_in_and_only_so_often(
    start_site, sign_in, http
):
    one, other = await start_site(), await start_site()
    client = await sign_in(one, 1, "Jiří")
    files = [await answer(client, "export", "export") for _ in range(LIMIT.burst)]
    client = await sign_in(other, 1, "Jiří")
    await client.send("export")
    assert (await client.until("error"))["reason"] == "rate_limited"

    path, name = files[0]["path"], files[0]["file_name"]
    async with http.get(other + path) as response:
        assert response.headers["Content-Disposition"] == f'attachment; filename="{name}"'
        assert response.headers["Cache-Control"] == "no-store"
        text = await response.text("utf-8")
    assert '\n  "name": "Jiří",\n' in text
    assert (json.loads(text)["history"], json.loads(text)["profile"]["played"]) == ([], 0)

    token = path.split("/")[2]
    for wrong in (token[:2] + "0" * 32, "99" + token[2:], "x"):
        async with http.get(other + path.replace(token, wrong)) as response:
            assert response.status == 404
