"""An evening of seven in the demo chat, from /evening to the picture of its podium."""

import pytest

from tests.support.conversation import code_in, reads, toast
from tests.support.sockets import eventually

pytestmark = pytest.mark.timings(telegram_rate_scale=0.01, self_play_look_seconds=0.1)


async def test_an_evening_with_a_latecomer_and_a_leaver_runs_to_its_podium(
    demo, open_app, ask_chat
):
    """Jana plays by hand, so no round ends before she has played it."""
    group = demo.people.group
    jana, *friends = demo.people.users.values()
    for friend in friends:
        await ask_chat("self_play", friend, on=True)
    for _ in range(2):
        await ask_chat("bring_regular", jana)
    *_, leaver = demo.people.users.values()
    message = await jana.asks("/evening", group)
    await reads(message, *(user.name for user in demo.people.users.values()))
    code = code_in(message).removeprefix("evening-")
    lobby, app = await open_app(jana), await open_app(jana)

    async def sees(condition):
        await lobby.send("evening_look", evening=code)
        return await lobby.until("evening", condition)

    async def play(number):
        evening = await sees(lambda evening: evening["round"] == number)
        await app.send("join", table=evening["table"])
        await app.until("table", lambda view: view["table"] == evening["table"])
        await app.play_on()
        return sorted(len(table["members"]) for table in evening["tables"])

    await lobby.send("evening_start", evening=code, rounds=3, deals=1)
    await reads(message, "round 1 of 3")
    await ask_chat("bring_regular", jana)
    *_, latecomer = demo.people.users.values()
    await reads(message, latecomer.name)
    assert await play(1) == [2, 4]
    await reads(message, "round 2 of 3")
    await toast(leaver, message, "Leave")
    assert await play(2) == [3, 4]
    assert await play(3) == [2, 4]

    end = await sees(lambda evening: evening["phase"] == "finished")
    assert end["ending"] == "played"
    states = {user.name: "in" for user in demo.people.users.values()} | {leaver.name: "left"}
    assert {row["name"]: row["state"] for row in end["standings"]} == states
    assert len(states) == 7
    [podium] = await eventually(lambda: [each for each in group.messages if each.photo])
    assert all(row["name"] in podium.text for row in end["standings"] if row["rank"] == 1)
    await reads(message, "the results", *states)
