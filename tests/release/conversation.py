"""A conversation with every request, every message and the main refusals of the socket.

Add steps as the protocol grows. A step that a recording holds must stay as it is.
"""

import asyncio

from tests.support.sockets import Client, on_turn, play_a_card_each
from tests.support.telegram import sign_launch

# Fields whose values depend on the cards, the time or other players, or are for a developer.
VARYING = {"deal", "hand", "legal", "score", "winners", "credited", "record", "proof", "detail"}
VARYING |= {"version", "waited", "computers_in", "time_left", "replace_in", "day", "rank", "top"}
VARYING |= {"overall", "steps", "scores", "done", "total", "move", "on_turn", "change", "rating"}


class Conversation:
    def __init__(self, http, url, first_user=1):
        self.steps = {}
        self._http, self._url, self._next_user = http, url, first_user
        self._clients = []

    async def socket(self):
        self._clients.append(await Client.connect(self._http, self._url))
        return self._clients[-1]

    def launch_data(self, name, **fields):
        self._next_user += 1
        return sign_launch(self._next_user, name, **fields)

    async def person(self, name):
        return await (await self.socket()).hello(self.launch_data(name))

    async def say(self, step, client, request, kind, where=lambda _: True, /, **fields):
        """Send a request, and note it with the next message of that kind that meets `where`."""
        await client.send(request, **fields)
        message = await self.hear(step, client, kind, where)
        self.steps[step] = {"sent": {"type": request, **fields}, "received": message}
        return message

    async def hear(self, step, client, kind, where=lambda _: True):
        while (message := await client.receive())["type"] != kind or not where(message):
            assert message["type"] not in ("error", "closed"), f"{step}: {message}"
        assert step not in self.steps
        self.steps[step] = {"received": message}
        return message

    async def refused(self, step, client, request, /, **fields):
        return await self.say(step, client, request, "error", **fields)

    async def run(self):
        for part in (signing_in, waiting_room, hint, match, quick_match, lesson, daily_deal):
            await part(self)
        await asyncio.gather(*(client.close() for client in self._clients))
        return self.steps


async def signing_in(talk):
    await talk.refused("no hello", early := await talk.socket(), "ping")
    await talk.hear("closed for no hello", early, "closed")
    await talk.refused("forged", await talk.socket(), "hello", protocol=1, init_data="user=1")
    old = talk.launch_data("Jana", auth_date=1)
    await talk.refused("expired", await talk.socket(), "hello", protocol=1, init_data=old)

    jana, data = await talk.socket(), talk.launch_data("Jana")
    await talk.say("hello", jana, "hello", "welcome", protocol=1, init_data=data, language="cs")
    await talk.say("ping", jana, "ping", "pong", unknown_field=1)
    await talk.refused("second hello", jana, "hello", protocol=1, init_data=data)
    await talk.refused("unknown request", jana, "shuffle_again")
    await talk.refused("wrong field", jana, "create", players=5)
    await talk.refused("mistyped rule", jana, "create", players=2, rules={"targte": 1})
    await talk.refused("unknown table", jana, "join", table="22222222")
    await talk.say("no tables", jana, "list", "tables")
    await talk.say("new profile", jana, "profile", "profile")
    for _ in range(20):
        await jana.ask("create", players=2)
    await talk.refused("too many tables", jana, "create", players=2)
    for _ in range(8):
        await (await talk.socket()).hello(data)
    await talk.hear("too many sockets", jana, "error")
    await talk.hear("closed for a newer socket", jana, "closed")


async def waiting_room(talk):
    jana, petr = await talk.person("Jana"), await talk.person("Petr")
    at = {"table": (await talk.say("create", jana, "create", "table", players=3))["table"]}
    await talk.say("share", jana, "share", "share", **at)
    await talk.refused("no seat", petr, "react", reaction="hello", **at)
    await talk.say("join", petr, "join", "table", **at)
    await talk.hear("someone joins", jana, "table", lambda view: view["seats"][1])
    await talk.refused("not the host", petr, "fill", **at)

    setup = {"players": 4, "rules": {"target": 3, "turn": "final", "burning": "bonus"}, "clock": 60}
    await talk.say("configure", jana, "configure", "table", lambda v: v["clock"], **setup, **at)
    await talk.say("swap", jana, "swap", "table", lambda v: v["seats"][2], seats=[1, 2], **at)
    computer = {"level": "easy", "seat": 1}
    await talk.say("fill", jana, "fill", "table", lambda v: v["seats"][1], **computer, **at)
    await talk.say("list", jana, "list", "tables")
    await talk.say("free", jana, "free", "table", lambda v: not v["seats"][2], seat=2, **at)
    await talk.hear("removed", petr, "left")
    await talk.say("leave", jana, "leave", "left", **at)
    await talk.refused("closed table", petr, "join", **at)


async def match(talk):
    jana, petr, eva = [await talk.person(name) for name in ("Jana", "Petr", "Eva")]
    view = await jana.ask("create", players=2, rules={"target": 1, "burning": "off"})
    at = {"table": view["table"]}
    await talk.say(
        "salt", jana, "salt", "salted", commitment=view["commitment"], salt="5a" * 16, **at
    )
    await talk.say("last seat", petr, "join", "table", lambda view: view["deal"], **at)
    await talk.hear("start", jana, "table", lambda view: view["deal"])
    await talk.refused("full table", eva, "join", **at)
    await talk.say("react", jana, "react", "reaction", reaction="hello", **at)
    await talk.refused("early proof", jana, "proof", deal=0, **at)
    await talk.refused("early replace", jana, "replace", seat=1, **at)

    await petr.send("unwatch", **at)
    await talk.hear("away after unwatch", jana, "presence", lambda news: news["away"][1])
    talk.steps["away after unwatch"]["sent"] = {"type": "unwatch", **at}
    await talk.say("resume", petr, "join", "table", **at)

    leader, other = on_turn([jana, petr])
    version, card = leader.view["version"], leader.view["legal"][0]
    await talk.refused("illegal move", other, "move", version=version, move=card, **at)
    await talk.refused("stale move", leader, "move", version=version - 1, move=card, **at)
    await talk.hear("view after a stale move", leader, "table")
    move = {"version": version, "move": card, **at}
    await talk.say("move", leader, "move", "table", lambda view: view["deal"]["trick"], **move)
    await talk.hear("their move", other, "table", lambda view: view["deal"]["trick"])
    end, _ = await asyncio.gather(jana.play_on(), petr.play_on())
    talk.steps["end"] = {"received": end}
    await talk.say("proof", jana, "proof", "proof", deal=0, **at)
    await looking_back(talk, jana, at["table"])
    await talk.say("rematch", petr, "rematch", "table", lambda view: not view["ending"], **at)


async def looking_back(talk, jana, code):
    deal = {"match": code, "deal": 0, "seat": 0}
    await talk.say("replay", jana, "replay", "replay", **deal)
    await talk.say("replay link", jana, "replay_link", "replay_link", match=code)
    await talk.say("download", jana, "download", "download", match=code)
    await talk.say("try again", jana, "try_again", "try_again", move=0, **deal)
    await talk.say("review", jana, "review", "review", **deal)
    for _ in range(10):
        await jana.send("react", table=code, reaction="thanks")
    await talk.refused("too many reactions", jana, "react", table=code, reaction="thanks")


async def quick_match(talk):
    jana, petr = await talk.person("Jana"), await talk.person("Petr")
    await talk.say("queue", jana, "queue", "queued", players=4)
    await talk.say("list with a place", jana, "list", "tables")
    await talk.say("unqueue", jana, "unqueue", "unqueued")
    await talk.say("queue for people", jana, "queue", "queued", players=2, people_only=True)
    code = (await talk.say("matched", petr, "queue", "matched", players=2))["table"]
    await talk.hear("quick table", petr, "table", lambda view: view["deal"])
    await play_a_card_each([jana, petr])
    await talk.say("resign", petr, "resign", "table", lambda view: view["ending"], table=code)
    await talk.hear("rated", jana, "rated")
    await talk.say("profile", jana, "profile", "profile", listed=True)
    await talk.say("leaderboard", jana, "leaderboard", "leaderboard")
    await talk.say("forget", petr, "forget", "forgotten")


async def hint(talk):
    eva, data = await talk.socket(), talk.launch_data("Eva")
    await talk.say(
        "hello with salts", eva, "hello", "welcome", protocol=1, init_data=data, salts=True
    )
    setup = {"players": 2, "computers": ["easy"], "rules": {"burning": "off"}}
    view = await talk.say("create with a computer", eva, "create", "table", **setup)
    await eva.send("salt", table=view["table"], commitment=view["commitment"], salt="5a" * 16)
    view = await eva.sees(lambda view: view["legal"])
    about = {"table": view["table"], "version": view["version"]}
    while True:  # On a busy machine the coach may turn one down.
        await eva.send("hint", **about)
        while (message := await eva.receive())["type"] not in ("hint", "error", "closed"):
            pass
        if message.get("reason") != "unavailable":
            break
    talk.steps["hint"] = {"sent": {"type": "hint", **about}, "received": message}


async def lesson(talk):
    eva = await talk.person("Eva")
    state = await talk.say("lesson", eva, "lesson", "lesson")
    await talk.refused("illegal move in the lesson", eva, "lesson", moves=["burn"])
    while state["step"]:
        moves = [*state["moves"], state["wanted"][0]]
        state = await talk.say(f"lesson {len(moves)}", eva, "lesson", "lesson", moves=moves)


async def daily_deal(talk):
    eva = await talk.person("Eva")
    await talk.say("daily", eva, "daily", "daily")
    await talk.refused("early daily share", eva, "daily_share")
    for number in range(3):
        code = (await talk.say(f"daily deal {number}", eva, "daily_play", "daily_table"))["table"]
        await eva.send("resign", table=code)
        await eva.until("table", lambda view, code=code: view["table"] == code and view["ending"])
    await talk.say("daily share", eva, "daily_share", "daily_share")
    await talk.say("daily standings", eva, "daily_standings", "daily_standings")
