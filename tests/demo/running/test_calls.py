"""Each way to reach a person whose app is closed, from the chat to a finished match."""

import asyncio
import re

import pytest

from tests.support.sockets import eventually

pytestmark = pytest.mark.timings(telegram_rate_scale=0.01)

SHORT = {"rules": {"target": 1, "burning": "off"}}


@pytest.fixture
def cast(demo):
    """Jana, Petr, Zuzana and Matúš, who has never started the bot."""
    for user in demo.people.users.values():
        user.language = "en"
    return list(demo.people.users.values())


@pytest.fixture
def follow(open_app):
    """Opens the app by a message's first button, as a tap does."""

    async def follow_(user, message):
        app = await open_app(user)
        await app.send("join", table=code_in(message))
        await app.until("table")
        return app

    return follow_


def code_in(message):
    button = message.buttons[0]
    return re.search(r"=(\w{8})$", button.get("url") or button["web_app"]["url"])[1]


async def written(chat, words):
    return await eventually(lambda: next((m for m in chat.messages if words in m.text), None))


async def finish(chat, call, *apps):
    """They play one match to its end, and the call is gone from its chat."""
    ends = await asyncio.gather(*(app.play_on() for app in apps))
    assert len({end["table"] for end in ends}) == 1
    assert ends[0]["ending"] == "played"
    assert not any(seat["computer"] for seat in ends[0]["seats"])
    await eventually(lambda: call not in chat.messages)
    return ends[0]


async def invite_and_go(host, group, follow):
    """The table has a clock, or the call would soon be about the host's turn."""
    invitation = await host.asks("/play", group)
    app = await follow(host, invitation)
    await app.ask("configure", table=app.view["table"], players=2, clock=60, **SHORT)
    await app.close()
    return invitation


async def search(app):
    await app.send("queue", players=2, any_size=True)
    await app.until("queued")


async def test_a_host_is_called_to_the_match_that_has_begun(demo, cast, follow):
    jana, petr, *_ = cast
    guest = await follow(petr, await invite_and_go(jana, demo.people.group, follow))
    call = await written(jana.chat, "Your match has begun")
    await finish(jana.chat, call, await follow(jana, call), guest)


async def test_someone_who_never_started_the_bot_is_mentioned_in_the_group(demo, cast, follow):
    jana, *_, matus = cast
    group = demo.people.group
    guest = await follow(jana, await invite_and_go(matus, group, follow))
    call = await written(group, "Your match has begun")
    assert call.text.startswith("Matúš: Your match")  # On a line of its own it looks like a sender.
    assert [entity.user_id for entity in call.entities if entity.user_id] == [matus.id]
    await finish(group, call, await follow(matus, call), guest)
    assert matus.chat.messages == []


async def test_a_turn_with_no_clock_calls_its_player(cast, open_app, follow):
    apps = {user: await open_app(user) for user in cast[:2]}
    host, guest = apps.values()
    code = (await host.ask("create", players=2, **SHORT))["table"]
    await guest.ask("join", table=code)
    await host.sees(lambda view: view["phase"] == "playing")
    leader, away = sorted(apps, key=lambda user: not apps[user].view["legal"])
    await apps[away].close()
    await apps[leader].move()
    await apps[leader].until("table", lambda view: not view["legal"])
    call = await written(away.chat, "your turn")
    await finish(away.chat, call, await follow(away, call), apps[leader])


async def test_a_reply_challenges_and_a_rematch_calls_back(demo, cast, follow):
    jana, petr, *_ = cast
    group = demo.people.group
    petr.says("Anyone?", group)
    challenge = await jana.asks("/play", group, reply_to=group.history[-1])
    assert [button["text"] for button in challenge.buttons[1:]] == ["Accept", "Decline", "Leave"]
    host = await follow(jana, challenge)
    await host.ask("configure", table=host.view["table"], players=2, **SHORT)
    call = await written(petr.chat, "challenges you")
    guest = await follow(petr, call)
    first = (await finish(petr.chat, call, host, guest))["table"]

    await guest.close()
    await host.send("rematch", table=first)
    await host.sees(lambda view: view["table"] != first)
    call = await written(petr.chat, "offers you a rematch")
    await finish(petr.chat, call, host, await follow(petr, call))


@pytest.mark.timings(computers_after=100)
async def test_someone_who_got_computers_is_offered_a_person(cast, open_app, follow):
    jana, petr, *_ = cast
    alone = await open_app(jana)
    await search(alone)
    waiting = (await alone.until("table"))["table"]
    await alone.close()

    seeker = await open_app(petr)
    await search(seeker)
    call = await written(jana.chat, "An opponent has turned up")
    found = await follow(jana, call)
    await seeker.until("table")
    assert (await finish(jana.chat, call, found, seeker))["rated"]
    assert waiting in (await open_app(jana)).welcome["tables"]


async def test_call_me_brings_someone_to_a_later_search(cast, open_app, follow):
    jana, petr, *_ = cast
    earlier = await open_app(jana)
    await earlier.ask("alert", minutes=60)
    await earlier.close()

    seeker = await open_app(petr)
    await search(seeker)
    call = await written(jana.chat, "is looking for a quick match right now")
    called = await follow(jana, call)
    await seeker.until("table")
    assert (await finish(jana.chat, call, called, seeker))["rated"]
