"""A hidden name, on every screen and in every message that can still be changed."""

import json

import pytest
from redis import Redis

from sedma.bot.evenings.podium import podium_of
from sedma.bot.messages.texts import texts_for
from sedma.groups.settings import GroupSettings
from sedma.store.keys import key
from sedma.tables.names import NAMELESS
from sedma.tables.table import Player, Setup
from tests.bot.moderation.conftest import INSULT
from tests.formats.keys import family_of
from tests.formats.snapshot import dump
from tests.formats.world import answer, told
from tests.support.conversation import code_in, play_out, reads, toast
from tests.support.sockets import eventually

pytestmark = pytest.mark.usefixtures("bot")


async def shows(name, client, kind, request=None, **fields):
    """Waits until the answer has this one of the two names, and not the other."""
    [other] = {INSULT, NAMELESS} - {name}

    async def is_true():
        said = json.dumps(await answer(client, kind, request or kind, **fields))
        return name in said and other not in said

    await eventually(is_true)


async def sees(client, name):
    await client.sees(lambda view: name in json.dumps(view))


async def test_a_name_goes_from_all_that_was_stored_and_comes_back(
    rivals, decide, bot_api, jana, petr, troll, open_app, redis_url
):
    app, his_app = rivals
    rated, group = app.view["table"], bot_api.group()
    link = await answer(his_app, "replay_link", "replay_link", match=rated)
    in_play = await troll.asks("/play", group)
    opponent = await open_app(jana, code_in(in_play))
    spectator = await open_app(petr)
    await answer(spectator, "table", "spectate", table=code_in(in_play))
    challenge = await petr.asks("/play @some_troll", group)
    awaiting = await open_app(petr, code_in(challenge))
    evening = await troll.asks("/evening", group)
    [offer, *_] = (await bot_api.answer_to(troll.types_inline()))["results"]
    search = await troll.asks("/quick 4", group)
    await toast(troll, search, "Wait for people")
    await reads(search, "people only")
    messages = [in_play, challenge, evening, search]
    for message in messages:
        await reads(message, INSULT)
    await answer(app, "done", "follow_names", id=2)

    async def everywhere(name, gone):
        for client in (opponent, awaiting):
            await sees(client, name)
        await spectator.until("table", lambda view: name in json.dumps(view))
        for message in messages:
            await reads(message, name, without=[gone])
        for kind in ("leaderboard", "profile", "people", "crowd"):
            await shows(name, app, kind)
        await shows(name, app, "table", "join", table=rated)
        await shows(name, app, "replay", match=rated)
        await shows(name, spectator, "replay", match=link["parameter"].removeprefix("replay-"))

    await decide("hide_name")
    await app.until("names_changed")
    await everywhere(NAMELESS, INSULT)
    await told(troll.chat, "has hidden your name")
    troll.says("/stats")
    assert "has hidden your name" in (await told(troll.chat, "Your results")).text
    assert (await answer(his_app, "profile", "profile"))["name_hidden"]
    await shows(NAMELESS, await open_app(petr), "table", "join", table=offer["id"])
    with Redis.from_url(redis_url, decode_responses=True) as redis:
        holding = {family_of(name) for name, it in dump(redis).items() if INSULT in json.dumps(it)}
    # The owner's record, and the queue's, whose names are looked up again before they are shown.
    assert holding - {"queue:places", "queue:standbys"} == {"player:ID:restrictions/1"}

    await decide("show_name")
    await everywhere(INSULT, NAMELESS)
    await told(troll.chat, "shown in Sedma again")


async def test_neither_an_open_app_a_new_name_nor_forgetting_brings_a_name_back(
    rivals, decide, bot_api, jana, troll, open_app, services
):
    app, his_app = rivals
    await decide("hide_name")
    await shows(NAMELESS, his_app, "profile")
    await shows(NAMELESS, his_app, "table", "create", players=3)

    await services.forget(str(troll.id))
    troll.name, group = "Pitomec", bot_api.group()
    by_command = await troll.asks("/play", group)
    troll.writes("Hi", group)
    by_reply = await jana.asks("/play", group, reply_to=group.history[-1])
    assert NAMELESS in by_reply.text
    assert NAMELESS in by_command.text
    troll.says("/forget")
    await told(troll.chat, "stays in force")
    back = await open_app(troll)
    assert back.welcome["name"] == NAMELESS
    await answer(back, "queued", "queue", players=2, people_only=True)
    await app.send("queue", players=2)
    await app.sees(lambda view: view["phase"] == "playing" and NAMELESS in json.dumps(view))
    assert "Pitomec" not in "".join([*app.frames, *(each.text for each in group.messages)])
    [case] = (await services.admin.moderation.overview("1")).restricted
    assert case.name == "Pitomec"


async def test_a_name_goes_from_a_challenge_made_in_an_app_that_stayed_open_after_forgetting(
    rivals, decide, jana, troll, services
):
    app, his_app = rivals
    await decide("keep_out")
    await answer(his_app, "forgotten", "forget")
    await answer(his_app, "table", "create", players=3)
    [table] = await services.tables.open_tables(str(troll.id))
    await app.close()
    await services.challenges.keep_seat(str(troll.id), table.code, Player(str(jana.id), "Jana"))
    call = await told(jana.chat, INSULT)
    await decide("hide_name")
    await reads(call, NAMELESS, without=[INSULT])


async def test_a_call_and_a_match_that_were_on_their_way_lose_the_name(
    rivals, decide, jana, open_app
):
    app, his_app = rivals
    await answer(app, "crowd", "alert", minutes=15)
    await answer(his_app, "queued", "queue", players=2, people_only=True)
    call = await told(jana.chat, "right now")
    assert INSULT in call.text
    await decide("hide_name")
    await reads(call, NAMELESS, without=[INSULT])
    accepted = await open_app(jana)
    await accepted.send("join", table=code_in(call))
    await sees(accepted, NAMELESS)
    assert INSULT not in "".join(accepted.frames)


async def test_a_name_that_is_stored_just_after_the_decision_goes_too(
    rivals, decide, troll, services, store
):
    jobs = key(str(troll.id), "jobs")

    async def only_the_repeat_waits():
        waiting = [job for job in await store.redis.zrange(jobs, 0, -1) if b"decided/1" in job]
        return len(waiting) == 1 and waiting[0]

    await decide("hide_name")
    repeat = await eventually(only_the_repeat_waits)
    table = await services.tables.create(Player(str(troll.id), INSULT), Setup(3))
    await store.redis.zadd(jobs, {repeat: 0})
    services.worker.jobs.wake(str(troll.id))
    await shows(NAMELESS, rivals[0], "table", "join", table=table.code)


async def test_a_finished_evening_its_podium_and_the_groups_standings_lose_the_name(
    rivals, decide, bot_api, jana, troll, open_app, services
):
    group = bot_api.group()
    message = await jana.asks("/evening", group)
    await toast(troll, message, "Join")
    code = code_in(message).removeprefix("evening-")
    [table] = (await services.evenings.start(str(jana.id), code, rounds=1, deals=1)).tables
    await play_out(*[await open_app(user, table.code) for user in (jana, troll)])
    await reads(message, "🥇", INSULT)
    await eventually(lambda: any(each.photo for each in group.messages))

    await decide("hide_name")
    await reads(message, "🥇", NAMELESS, without=[INSULT])
    await shows(NAMELESS, rivals[0], "evening", "evening_look", evening=code)
    evening = await services.evenings.load(code)
    podium = podium_of(evening, texts_for("en"), GroupSettings().time_zone)
    assert {place.name for place in podium.places} == {"Jana", NAMELESS}
    standings = await services.groups.standings(str(group.id))
    assert {row.name for row in standings.all_time} == {"Jana", NAMELESS}
