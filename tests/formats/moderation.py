"""The part of a snapshot with a reported name and an owner's decisions, and its checks."""

from tests.formats.owner import OWNER
from tests.formats.people import meet, person
from tests.formats.world import answer, name_of, polled

REPORTER, REPORTED, RESTRICTED = 94, 95, 96


async def report(world, reporter, reported):
    client = await meet(world, reporter, reported)
    await answer(client, "done", "report_name", id=1, person=await person(client, reported))


async def decide(owner, player, action):
    await answer(owner, "done", "admin_decide", id=1, player=str(player), action=action)


async def settled_reports(world):
    for number in (REPORTED, RESTRICTED):
        await report(world, REPORTER, number)
    owner = await world.app(OWNER)
    for action in ("hide_name", "keep_out"):
        await decide(owner, RESTRICTED, action)
    await polled(await world.app(REPORTER), "people", "people", lambda it: "Anonym" in str(it))
    return {"reporter": REPORTER, "reported": REPORTED, "restricted": RESTRICTED}


async def decisions_hold_and_can_be_undone(world, was, _):
    restricted, owner = await world.app(was["restricted"]), await world.app(OWNER)
    assert restricted.welcome["name"] == "Anonym"
    assert (await answer(restricted, "error", "queue", players=2))["kept_out"]
    lists = await answer(owner, "admin_reports", "admin_reports")
    assert [each["name"] for each in lists["reported"]] == [name_of(was["reported"])]
    assert {each["action"] for each in lists["log"]} == {"hide_name", "keep_out"}
    await decide(owner, was["restricted"], "show_name")
    reporter, name = await world.app(was["reporter"]), name_of(was["restricted"])
    await polled(reporter, "people", "people", lambda it: name in str(it))
