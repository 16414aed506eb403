"""The part of a snapshot in which people reach each other: calls, challenges, blocks and offers."""

import asyncio

from sedma.players.stats import HISTORY
from sedma.store.keys import key
from tests.formats.jobs import hold_jobs
from tests.formats.world import answer, name_of, place_of, polled, told
from tests.support.conversation import toast
from tests.support.sockets import eventually, seat_all


async def meet(world, *numbers):
    """Two play a match, which the first resigns. Gives that one's socket."""
    clients = [await world.app(number) for number in numbers]
    code = await seat_all(clients)
    await answer(clients[0], "table", "resign", table=code)
    for client in clients:
        await polled(client, "people", "people", lambda it: name_of_other(it, numbers))
    await clients[1].close()
    return clients[0]


def name_of_other(people, numbers):
    return {each["name"] for each in people["people"]} & set(map(name_of, numbers))


async def person(client, number):
    people = (await answer(client, "people", "people"))["people"]
    return next(each["person"] for each in people if each["name"] == name_of(number))


async def challenge(client, number):
    await client.send("challenge", person=await person(client, number))
    return (await client.until("table", lambda view: view.get("kept")))["table"]


async def cancel_a_quick_match(world, leaver, other):
    """The leaver searches from a group."""
    await world.user(leaver).asks("/quick 2", world.bot_api.group())
    stays = await world.app(other)
    code = (await answer(stays, "table", "queue", players=2))["table"]
    await (await world.app(leaver, code)).send("resign", table=code)
    await stays.until("queued")
    await answer(stays, "unqueued", "unqueue")


async def alert(world, number, seeker):
    """The player is called about another's search. Gives the seeker's socket and the call."""
    await answer(await world.app(number), "crowd", "alert", minutes=60)
    client = await world.app(seeker)
    await answer(client, "queued", "queue", players=2, people_only=True)
    return client, await told(world.user(number).chat, "right now")


async def long_career(world, number, opponent):
    """The only match with a person has dropped out of the history."""
    client = await meet(world, number, opponent)
    codes = []
    while len(codes) < HISTORY:
        await client.send("create", players=2, computers=["easy"])
        while (reply := await client.receive())["type"] != "error":
            if reply["type"] == "table" and reply["phase"] == "playing":
                codes.append(reply["table"])
                await client.send("resign", table=reply["table"])
                await client.until("table", lambda view: view["phase"] == "finished")
                break
        else:
            assert reply["reason"] == "rate_limited", reply
            await asyncio.sleep(0.5)
            client = await world.app(number)
    client = await world.app(number)
    await polled(client, "profile", "profile", lambda it: it["played"] > HISTORY)
    await eventually(lambda: world.redis.keys("*:career"))
    # As if they had expired, which keeps the snapshot small.
    world.redis.delete(*(name for code in codes for name in world.redis.keys(f"*:table:{code}*")))


async def settled_people(world):
    await cancel_a_quick_match(world, 71, 72)
    seeker, call = await alert(world, 73, 74)
    await toast(world.user(73), call, call.buttons[-1]["text"])
    await answer(seeker, "unqueued", "unqueue")
    await answer(await world.app(73), "crowd", "alert", minutes=0)

    blocker = await meet(world, 81, 82)
    await answer(blocker, "people", "block", person=await person(blocker, 82))
    await answer(blocker, "settings", "settings", calls={"turn": False}, language="sk")
    await long_career(world, 83, 84)

    declined = await challenge(await meet(world, 85, 86), 86)
    posted = await told(world.user(86).chat, "challenges you")
    await answer(await world.app(76), "settings", "settings", calls={"challenge": False})
    unsent = await challenge(await meet(world, 75, 76), 76)
    await eventually(lambda: world.redis.keys("*:player:76:calls"))

    group, named = world.bot_api.group(), world.user(88)
    named.username = "Player_88"
    for user in (world.user(87), named):
        await user.asks("/help", group)
    expect = {
        "posted_call": {"message": place_of(posted), "table": declined, "host": 85},
        "unsent_call": {"player": 76, "table": unsent},
        "username": {"asker": 87, "username": named.username, "player": 88, "chat": group.id},
    }
    questions = [(81, "people"), (81, "settings"), (83, "people"), (83, "profile")]
    return expect, [(number, {"type": kind}) for number, kind in questions]


async def pending_offer(world):
    """One plays against computers, and is offered the table of another who has turned up."""
    findable = await world.app(77)
    view = await answer(findable, "table", "queue", players=4)
    await eventually(lambda: world.redis.keys("*:queue:playing"))
    await world.user(78).asks("/quick 4")
    await eventually(lambda: world.redis.keys("*:queue:offers"))
    return {"player": 77, "table": view["table"]}


async def pending_call(world, was):
    """While Telegram takes no messages, someone allows the bot to write about a challenge."""
    hold_jobs(world.redis, but=key(str(was["player"]), "jobs"))
    await answer(await world.app(was["player"]), "settings", "settings", calls={"challenge": True})
    await eventually(lambda: world.redis.keys("*:urgent"))
    hold_jobs(world.redis)
