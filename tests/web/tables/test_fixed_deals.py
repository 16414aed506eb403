"""A match of a fixed number of deals, from the socket to its record."""

import asyncio
import json

import pytest
from click.testing import CliRunner

from sedma.cli import main

USUAL = {"target": 10, "turn": "answered", "burning": "ends"}


async def test_a_table_plays_its_deals_and_its_rematch_keeps_them(start_site, sign_in):
    jana, petr = [await sign_in(await start_site(), user, "Jana") for user in (1, 2)]
    view = await jana.ask("create", players=2, rules={"deals": 2, "target": 1})
    rules, code = USUAL | {"deals": 2, "target": 1}, view["table"]
    assert view["rules"] == rules
    await petr.ask("join", table=code)
    await asyncio.gather(jana.play_on(), petr.play_on())

    record, score = jana.view["record"], jana.view["score"]
    assert (record["rules"], len(record["deals"])) == (rules, 2)
    assert jana.view["winners"] == [seat for seat in (0, 1) if score[seat] == max(score)]
    for command, said in (("replay", "(deals 2, turn"), ("verify", "verified")):
        result = CliRunner().invoke(main, [command, "-"], json.dumps(record))
        assert (result.exit_code, said in result.stdout) == (0, True)
    assert "the match is over" in CliRunner().invoke(main, ["advise"], json.dumps(record)).stderr

    await jana.send("rematch", table=code)
    assert (await jana.sees(lambda view: view["table"] != code))["rules"] == rules


@pytest.mark.parametrize("rules", [{}, {"deals": None}])
async def test_without_deals_a_view_has_no_such_field(start_site, sign_in, rules):
    jana = await sign_in(await start_site(), 1, "Jana")
    code = (await jana.ask("create", players=2, rules={"deals": 4}))["table"]
    await jana.send("configure", table=code, players=3, rules=rules)
    assert (await jana.sees(lambda view: view["players"] == 3))["rules"] == USUAL


async def test_a_wrong_number_of_deals_is_refused_by_name(start_site, sign_in):
    jana = await sign_in(await start_site(), 1, "Jana")
    for deals in (0, 22, 1.5, "4", True):
        refusal = await jana.ask("create", players=2, rules={"deals": deals})
        assert refusal["reason"] == "bad_message"
        assert "rules.deals" in json.dumps(refusal)
