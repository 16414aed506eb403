import json

from sedma.daily.days import GRACE, end_of
from sedma.daily.deals import Deals
from sedma.runtime import clock
from tests.daily.helpers import DAY, travel


async def test_a_seat_learns_nothing_of_the_deals_to_come_and_nobody_else_gets_in(
    site, sign_in, store
):
    jana, petr = await sign_in(site, 1), await sign_in(site, 2)
    day = await jana.ask("daily")
    assert (day["day"], day["streak"], day["score"]) == ("2027-03-09", 0, None)
    assert 11 * clock.HOUR < day["ends_in"] <= 12 * clock.HOUR
    code = (await jana.ask("daily_play"))["table"]
    assert (await jana.ask("daily"))["deals"][0]["state"] == "playing"
    view = await jana.ask("join", table=code)
    assert [seat["computer"] for seat in view["seats"]] == [None, "hard"]
    assert await petr.refusal("join", table=code) == "table_full"

    deck = (await Deals(store).drawn(DAY)).decks[0]
    heard = "".join(jana.frames + petr.frames)
    assert {card for card in deck if json.dumps(card) in heard} == set(view["hand"])


async def test_a_malformed_group_is_refused(site, sign_in):
    jana = await sign_in(site, 1)
    for group in ("", "a b", "a\n", "{1}", "x" * 59, 7):
        assert await jana.refusal("daily_standings", group=group) == "bad_message"


async def test_only_today_and_yesterday_can_be_asked_for(site, sign_in, store):
    jana = await sign_in(site, 1)
    for request in ("daily_play", "daily_standings"):
        for day in ("2027-03-10", "2027-03-07", "0001-01-01", "9999-12-31"):
            assert await jana.refusal(request, day=day) == "not_allowed"
        for day in ("yesterday", "2027-02-30", 7):
            assert await jana.refusal(request, day=day) == "bad_message"
    assert await store.redis.keys("*daily/1*") == []
    assert (await jana.ask("daily_play", day=str(DAY)))["type"] == "daily_table"


async def test_an_unknown_group_is_ignored_and_an_unfinished_day_cannot_be_shared(site, sign_in):
    jana = await sign_in(site, 1)
    standings = await jana.ask("daily_standings", group="unknown")
    assert (standings["groups"], standings["overall"]) == ([], {"players": 0, "rows": []})
    assert await jana.refusal("daily_share") == "not_allowed"


async def test_asking_too_often_is_refused(site, sign_in):
    jana = await sign_in(site, 1)
    answers = [await jana.ask("daily") for _ in range(75)]
    assert {answer["type"] for answer in answers[:60]} == {"daily"}
    assert "rate_limited" in [answer.get("reason") for answer in answers]


async def test_a_replay_can_be_shared_only_once_its_day_is_over(site, sign_in, monkeypatch):
    jana = await sign_in(site, 1)
    code = (await jana.ask("daily_play"))["table"]
    assert (await jana.ask("resign", table=code))["ending"] == "resigned"
    for request in ("replay_link", "download"):
        assert await jana.refusal(request, match=code) == "not_allowed"
    travel(monkeypatch, end_of(DAY))  # Others have another hour to finish.
    assert await jana.refusal("replay_link", match=code) == "not_allowed"
    travel(monkeypatch, end_of(DAY) + GRACE)
    await jana.send("replay_link", match=code)
    assert (await jana.until("replay_link"))["parameter"].startswith("replay-")
