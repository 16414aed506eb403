"""The score sheet over real sockets."""

import asyncio
import json

from sedma_engine import parse_record
from tests.support.sockets import seat_all


async def test_the_sheet_has_every_finished_deal_as_the_views_told_it(site, sign_in):
    players = [await sign_in(site, number) for number in (1, 2, 3)]
    code = await seat_all(players, rules={"deals": 3, "burning": "bonus"})
    onlooker = await sign_in(site, 4)
    assert (await onlooker.ask("score_sheet", table=code))["deals"] == []

    last, *_ = await asyncio.gather(*(player.play_on() for player in players))

    sheet = await onlooker.ask("score_sheet", table=code)
    stages = parse_record(last["record"]).replay()
    gains = [deal["game_points"] for deal in sheet["deals"]]
    assert gains == [list(match.deal.game_points) for match in stages]
    assert list(map(sum, zip(*gains, strict=True))) == last["score"]
    deals = [deal for frame in players[0].frames if (deal := json.loads(frame).get("deal"))]
    told = {deal["number"]: deal["tally"] for deal in deals if deal["result"]}
    assert list(told.values()) == sheet["deals"]
    in_play = [deal for deal in deals if not deal["result"]]
    assert all(
        deal["tally"]["sides"] == [] if deal["burns"] else "tally" not in deal for deal in in_play
    )


async def test_only_those_who_may_see_the_table_get_its_sheet_and_not_without_end(site, sign_in):
    host, guest, stranger = [await sign_in(site, number) for number in (1, 2, 3)]
    code = await seat_all([host, guest])
    await host.send("allow_spectators", table=code, allowed=False)
    await host.until("presence", lambda news: news.get("no_spectators"))

    assert await stranger.refusal("score_sheet", table=code) == "not_seated"
    answers = [await host.ask("score_sheet", table=code) for _ in range(30)]
    assert {answer["type"] for answer in answers[:20]} == {"score_sheet"}
    assert "rate_limited" in {answer.get("reason") for answer in answers[20:]}
