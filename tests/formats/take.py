"""Takes a snapshot of what this release stores: `python -m tests.formats.take NAME`.

Add one whenever a format changes. Never replace or edit an older one. It uses a real server as
people would, and notes under `expect` what they must find there after an upgrade.
"""

import asyncio
import json
import re
import sys
import tempfile
from pathlib import Path

import aiohttp
from redis import Redis

from tests.formats import evenings, late_clock, moderation, people
from tests.formats.jobs import hold_jobs, one_of_each_kind
from tests.formats.keys import jobs_in
from tests.formats.owner import OWNER, counts_and_banner, errors_jump
from tests.formats.snapshot import dump, now
from tests.formats.world import World, answer, name_of, place_of, polled, search
from tests.support.bot_api import make_bot_api
from tests.support.conversation import code_in, play_out, reads, toast
from tests.support.redis.server import RedisServer
from tests.support.server import Server
from tests.support.sockets import eventually, seat_all
from tests.support.telegram import TOKEN

SNAPSHOTS = Path(__file__).with_name("snapshots")
# Longer than a place in the queue lasts.
EARLIER = 6 * 60 * 1000
LAST_SEASON = 32 * 24 * 60 * 60 * 1000
# Whether someone is away, and for how long, is not the same after an upgrade.
PASSING = ("seats", "time_left", "replace_in", "ends_in")


def lasting(message):
    return {name: value for name, value in message.items() if name not in PASSING}


async def views(world, code, numbers):
    return {str(n): lasting((await world.app(n, code)).view) for n in numbers}


async def rated_match(world):
    clients = [await world.app(number) for number in (1, 2)]
    for client in clients:
        await client.send("queue", players=2, people_only=True)
    for client in clients:
        await client.until("table")
    return (await play_out(*clients))["table"]


async def open_table(world, size):
    """In its second deal, with a card led."""
    numbers = range(1, size + 1)
    clients = [await world.app(number) for number in numbers]
    pub = {"turn": "always", "three": "alone"} if size == 3 else {}
    code = await seat_all(clients, rules={"target": 4, "burning": "off", **pub})

    def led(view):
        return view["deal"]["number"] == 1 and view["deal"]["trick"]

    await asyncio.gather(*(client.play_on(until=led) for client in clients))
    for client in clients:
        await client.close()
    return code, numbers


async def daily_deals(world, number, count):
    client = await world.app(number)
    for _ in range(count):
        code = (await answer(client, "daily_table", "daily_play"))["table"]
        await (await world.app(number, code)).play_on()
    return client


async def ladder(world, number):
    """A step down, and the next match under way."""
    client = await world.app(number, pace="fast")
    code = (await answer(client, "table", "climb", players=2))["table"]
    await client.send("resign", table=code)
    await client.sees(lambda view: view["ending"])
    await client.send("climb", players=3)
    view = await client.sees(lambda view: view["table"] != code)
    await client.close()
    return {"player": number, "table": view["table"], "ladder": view["ladder"]}


async def group(world):
    """It has played a match and the daily deal, and has then become a supergroup."""
    host, guest, chat = world.user(11), world.user(12), world.bot_api.group()
    result = await host.asks("/play", chat)
    await toast(guest, result, "Join")
    await (await world.app(guest.id, code_in(result))).send("resign", table=code_in(result))
    await reads(result, "🏆")
    token = code_in(await host.asks("/daily", chat)).removeprefix("daily-")
    member = await daily_deals(world, 13, 3)
    await answer(member, "daily_standings", "daily_standings", group=token)
    await polled(member, "daily", "daily", lambda day: day["par"])
    chat = chat.migrate(host)
    await world.bot_api.updates.confirmed()
    standings, daily = await host.asks("/stats", chat), await host.asks("/daily", chat)
    return {
        "chat": chat.id,
        "host": host.id,
        "member": 13,
        "standings": re.findall(r"(?m)^\d\. .*", standings.text),
        "daily": re.findall(r"(?m)^\d\. Player.*", daily.text),
        "daily_link": code_in(daily),
    }


async def invitations(world):
    """One in a group, one in a private chat, and two inline: the bot has heard of only one."""
    host, api = world.user(21), world.bot_api
    chat = api.group()
    update = host.says("/play 3", chat)
    posted, private = await chat.next_message(), await host.asks("/play 3")
    offers = (await api.answer_to(host.types_inline()))["results"]
    unheard = host.picks(offers[1], api.group())
    heard = host.picks(offers[2], api.group(), feedback=True)
    await reads(heard, "free seat")
    return {
        "host": name_of(host.id),
        "messages": [place_of(message) for message in (posted, private, heard)],
        "unheard": place_of(unheard),
        "update": update,
    }


async def settled_things(world):
    """All that is done and counted, with no job left."""
    finished, owner = await rated_match(world), await world.app(1)
    profile = await polled(owner, "profile", "profile", lambda it: it["rating"] and it["rank"])
    replay = await answer(owner, "replay", "replay", match=finished)
    link = await answer(owner, "replay_link", "replay_link", match=finished)
    token = link["parameter"].removeprefix("replay-")
    review = {"match": finished, "deal": 0, "seat": replay["seat"]}
    await polled(owner, "review", "review", lambda review: review["review"], **review)
    await answer(await daily_deals(world, 3, 1), "daily_table", "daily_play")
    blocker = world.user(31)
    await blocker.asks("/start")
    blocker.blocks()
    expect = {
        "profile": {"player": "1", "rating": profile["rating"], "table": finished},
        "replay": {"link": token},
        "group": await group(world),
        "ladder": await ladder(world, 33),
        "invitations": await invitations(world),
        "lapsed": place_of(await search(world, 32, 4)),
    }
    questions = [
        (1, {"type": "review", **review}),
        (99, {"type": "replay", "match": token}),
        (3, {"type": "daily"}),
        (13, {"type": "daily"}),
        (13, {"type": "daily_standings"}),
        (11, {"type": "profile"}),
    ]
    return expect, questions


async def pending_things(world, finished):
    """A job of every kind, and a message that Telegram has not yet taken."""
    api = world.bot_api
    uncounted = await rated_match(world)
    reviewer = await world.app(2)
    seat = (await answer(reviewer, "replay", "replay", match=finished))["seat"]
    review = {"match": finished, "deal": 0, "seat": seat}
    await answer(reviewer, "review", "review", **review)
    download = await answer(reviewer, "download", "download", match=finished)
    export = await answer(reviewer, "export", "export")

    host, guest = world.user(41), world.user(42)
    result = await host.asks("/play", api.group())
    await toast(guest, result, "Join")
    await answer(await world.app(42, code_in(result)), "table", "resign", table=code_in(result))

    clients = {number: await world.app(number) for number in (43, 44)}
    code = await seat_all(list(clients.values()), rules={"burning": "off"})
    [absent] = [number for number, client in clients.items() if client.view["legal"]]
    await clients[absent].close()

    # The app's request seats this match, which leaves the bot to tell of it.
    matched = await search(world, 45, 2)
    await answer(await world.app(46), "table", "queue", players=2)
    # Nobody asks about this one, in which computers take the other seats.
    unseated = await world.user(47).asks("/quick 3")
    await eventually(lambda: "seat-match/1" in str(jobs_in(dump(world.redis))))
    # The app ends this search, and the bot's message does not say so yet.
    cancelled = await search(world, 48, 4)
    await answer(await world.app(48), "unqueued", "unqueue")
    offer = await people.pending_offer(world)
    await search(world, 5, 2)
    leaver = world.user(11)
    leaver.says("/forget")
    [question] = await eventually(
        lambda: [each for each in leaver.chat.messages if "forget:" in str(each.markup)]
    )

    sent = len(api.calls_to("sendMessage"))
    api.fail("sendMessage", retry_after=1, times=1000)
    world.user(49).says("/start")
    unsent = (await api.called("sendMessage", sent + 1)).params
    button = unsent["reply_markup"]["inline_keyboard"][0][0]["text"]
    return {
        "uncounted": uncounted,
        "offer": offer,
        "unreviewed": {"player": 2, "request": review},
        "download": {"path": download["path"]},
        "export": {"path": export["path"], "player": 2},
        "unposted": {"message": place_of(result), "winner": host.id, "loser": guest.id},
        "absent": {"player": absent, "table": code},
        "matched": [place_of(matched), place_of(unseated)],
        "cancelled": place_of(cancelled),
        "queued": {"player": "5", "name": name_of(5)},
        "forget": place_of(question),
        "message": {"chat": 49, "html": unsent["text"], "button": button},
    }


async def fill(world):
    server = world.server
    await server.start()
    regulars = await evenings.past_season(world)
    await server.stop()

    world.behind, server.command = EARLIER, late_clock.command(EARLIER)
    await server.start()
    of_evenings = await evenings.settled_evenings(world, regulars)
    reached, asked = await people.settled_people(world)
    expect, questions = await settled_things(world)
    expect, questions = expect | reached | of_evenings, questions + asked
    expect["moderation"] = await moderation.settled_reports(world)
    expect |= await errors_jump(world)
    await server.stop()

    hold_jobs(world.redis)
    world.behind, server.command = 0, late_clock.command(0)
    await server.start()
    finished = expect["profile"]["table"]
    expect["finished"] = await views(world, finished, (1, 2))
    expect["replay"]["record"] = expect["finished"]["1"]["record"]
    opened = [await open_table(world, size) for size in (2, 3, 4)]
    expect["open"] = [await views(world, *table) for table in opened]
    expect["answers"] = []
    for number, request in questions:
        client = await world.app(number)
        await client.socket.send_json(request)
        reply = lasting(await client.until(request["type"]))
        expect["answers"].append({"player": number, "request": request, "answer": reply})
    expect |= await counts_and_banner(world)
    expect |= await pending_things(world, finished)
    await people.pending_call(world, expect["unsent_call"])
    await evenings.pending_round(world, expect["evening"])
    await server.stop()
    return expect


async def take(folder, url):
    bot_api = make_bot_api()
    await bot_api.start()
    settings = {"REDIS_URL": url, "BOT_TOKEN": TOKEN, "SEDMA_TELEGRAM_API": bot_api.url}
    server = Server(folder, late_clock.command(LAST_SEASON), SEDMA_OWNERS=str(OWNER), **settings)
    try:
        with Redis.from_url(url, decode_responses=True) as redis:
            async with aiohttp.ClientSession() as http, one_of_each_kind(redis, url):
                world = World(server, bot_api, http, redis, LAST_SEASON)
                expect = await fill(world)
            keys = dump(redis)
    finally:
        await server.kill()
        await bot_api.close()
    return {"taken_at": now(), "expect": expect, "telegram": world.telegram(), "keys": keys}


def main(name):
    with tempfile.TemporaryDirectory() as folder, RedisServer(Path(folder)) as server:
        snapshot = asyncio.run(take(Path(folder), server.url))
    made_by = f"python -m tests.formats.take {name}"
    text = json.dumps({"made_by": made_by} | snapshot, ensure_ascii=False, indent=1)
    # A list of cards or numbers reads best on one line.
    text = re.sub(r"\[\n[^\[\]{}]*\]", lambda flat: re.sub(r"\n *", "", flat[0]), text)
    with (SNAPSHOTS / f"{name}.json").open("x", encoding="utf-8") as file:
        print(text, file=file)


if __name__ == "__main__":
    main(*sys.argv[1:])
