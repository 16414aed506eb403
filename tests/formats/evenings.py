"""The part of a snapshot with a group's evenings, settings and seasons, and its checks."""

import asyncio

from tests.formats.snapshot import now
from tests.formats.world import answer, name_of, place_of, polled
from tests.release.patterns import breaks
from tests.support.conversation import code_in, play_out, reads, toast
from tests.support.sockets import eventually

REGULARS = (51, 52, 53)
PLAYING = (54, 55, 56, 57, 58)
PLANNER = 59


async def gather(world, chat, numbers):
    """The first sends /evening, and the others join. Gives its message and its code."""
    organiser, *others = map(world.user, numbers)
    message = await organiser.asks("/evening", chat)
    for user in others:
        await toast(user, message, "Join")
    await reads(message, *map(name_of, numbers))
    return message, code_in(message).removeprefix("evening-")


async def look(client, code, condition=lambda _: True):
    await client.send("evening_look", evening=code)
    return await client.until("evening", condition)


async def play_to_the_end(world, number, code):
    """Take one's seat in each round. Gives the finished evening."""
    lobby, played = await world.app(number), {None}

    def goes_on(evening):
        return evening["phase"] == "finished" or evening["table"] not in played

    while (evening := await look(lobby, code, goes_on))["phase"] != "finished":
        played.add(evening["table"])
        await (await world.app(number, evening["table"])).play_on()
    return evening


async def hold(world, chat, numbers):
    """An evening of one deal, started a little before its set time, up to its podium."""
    _, code = await gather(world, chat, numbers)
    organiser, soon = await world.app(numbers[0]), now() - world.behind + 60_000
    plan = {"evening": code, "rounds": 1, "deals": 1}
    await answer(organiser, "evening", "evening_configure", starts_at=soon, **plan)
    await eventually(lambda: world.redis.keys(f"*:player:{numbers[-1]}:calls"))
    await answer(organiser, "evening", "evening_start", **plan)
    await asyncio.gather(*(play_to_the_end(world, number, code) for number in numbers))
    while not (await chat.next_message()).photo:
        pass
    return code


async def past_season(world):
    """Gives the group, in which the first regular has won a match."""
    chat, winner, loser = world.bot_api.group(), *map(world.user, REGULARS[:2])
    result = await winner.asks("/play", chat)
    await toast(loser, result, "Join")
    await answer(
        await world.app(loser.id, code_in(result)), "table", "resign", table=code_in(result)
    )
    await reads(result, "🏆")
    await eventually(lambda: world.redis.keys("*:months/1"))
    return chat


async def settled_evenings(world, chat):
    admin = world.user(REGULARS[0])
    chat.admins.add(admin.id)
    for setting in ("target 7", "burning off", "clock 90", "zone Bratislava", "season year"):
        await admin.asks(f"/settings {setting}", chat)
    finished = await hold(world, chat, REGULARS)
    token = await page_token(admin, chat)
    app = await world.app(admin.id)
    page = await polled(app, "group_page", "group_page", lambda it: it["evenings"], group=token)
    assert page["champions"]
    page["season"] = {"rows": page["season"]["rows"]}  # Its months depend on today's.

    at = now() + 3 * 3_600_000
    _, planned = await gather(world, chat, [PLANNER])
    planner = await world.app(PLANNER)
    await answer(planner, "evening", "evening_configure", evening=planned, starts_at=at)
    message, code = await gather(world, world.bot_api.group(), PLAYING)
    return {
        "group_page": {"chat": chat.id, "member": admin.id, "token": token, "page": page},
        "group_settings": {"chat": chat.id, "host": REGULARS[1]},
        "finished_evening": {"player": admin.id, "evening": await look(app, finished)},
        "planned_evening": {"player": PLANNER, "evening": planned, "starts_at": at},
        "evening": {"message": place_of(message), "code": code, "players": PLAYING},
    }


async def page_token(user, chat):
    standings = await user.asks("/stats", chat)
    [link] = [each["url"] for each in standings.buttons if "=group-" in each.get("url", "")]
    return link.partition("=group-")[2]


async def pending_round(world, was):
    """Of the first round's two tables, one has ended and is not yet counted."""
    organiser = await world.app(PLAYING[0])
    plan = {"evening": was["code"], "rounds": 2, "deals": 1}
    await answer(organiser, "evening", "evening_configure", clock=120, **plan)
    await organiser.send("evening_start", **plan)
    ended, _ = (await organiser.until("evening", lambda it: it["round"]))["tables"]
    players = [PLAYING[number - 1] for number in ended["members"]]
    end = await play_out(*[await world.app(number, ended["table"]) for number in players])
    was["first_table"] = {"members": ended["members"], "points": end["score"]}


async def evening_plays_on_to_its_podium(world, was, _):
    code, message = was["code"], world.message(was["message"])
    ends = await asyncio.gather(*(play_to_the_end(world, each, code) for each in was["players"]))
    assert (ends[0]["ending"], ends[0]["round"]) == ("played", 2)
    assert {row["state"] for row in ends[0]["standings"]} == {"in"}
    first_round = {row["number"]: row["rounds"][0] for row in ends[0]["standings"]}
    members, points = was["first_table"]["members"], was["first_table"]["points"]
    for number, own in zip(members, points, strict=True):
        assert first_round[number] == own - (sum(points) - own) / (len(points) - 1)
    await reads(message, "the results")
    await eventually(lambda: any(each.photo for each in message.chat.messages))


async def finished_evening_keeps_its_standings(world, was, _):
    evening = await look(await world.app(was["player"]), was["evening"]["evening"])
    assert breaks(was["evening"], evening) == []


async def planned_evening_keeps_its_time(world, was, _):
    [listed] = (await answer(await world.app(was["player"]), "evenings", "evenings"))["evenings"]
    assert (listed["evening"], listed["starts_at"]) == (was["evening"], was["starts_at"])


async def group_keeps_its_seasons_and_evenings(world, was, _):
    world.bot_api.chats[was["chat"]].members.add(was["member"])
    page = await answer(
        await world.app(was["member"]), "group_page", "group_page", group=was["token"]
    )
    assert breaks(was["page"], page) == []


async def group_keeps_its_settings(world, was, _):
    chat, host = world.bot_api.chats[was["chat"]], world.user(was["host"])
    await reads(await host.asks("/settings", chat), "Bratislava", "year")
    view = (await world.app(host.id, code_in(await host.asks("/play", chat)))).view
    assert (view["rules"]["target"], view["rules"]["burning"], view["clock"]) == (7, "off", 90)
