"""After /forget, no key of any family holds the player. A new feature adds its use here.

Before it, the player's file tells of each of those keys, and none outlives the privacy policy.
"""

import json

import pytest
from redis import Redis

from tests.formats.evenings import gather, hold, page_token
from tests.formats.keys import family_of
from tests.formats.moderation import report
from tests.formats.people import alert, cancel_a_quick_match, challenge, meet, person
from tests.formats.snapshot import dump, now
from tests.formats.world import World, answer, told
from tests.privacy.stored import kept_too_long, missing_from_the_file
from tests.support.conversation import toast
from tests.support.sockets import eventually
from tests.support.telegram import TOKEN

# Their name and their username hold this number too.
LEAVER = 7_654_321_098


async def use_evenings(world):
    """The leaver is on one evening's podium, at a table of a second, and the maker of a third."""
    group, other = world.bot_api.group(), world.bot_api.group()
    await hold(world, group, (LEAVER, 7))
    await page_token(world.user(LEAVER), group)
    _, code = await gather(world, other, (8, LEAVER, 9))
    await answer(await world.app(8), "evening", "evening_start", evening=code)
    await gather(world, world.bot_api.group(), (LEAVER,))


async def use_everything(world):
    leaver, group = world.user(LEAVER), world.bot_api.group()
    await use_evenings(world)
    await cancel_a_quick_match(world, LEAVER, 2)
    client = await meet(world, LEAVER, 3)
    await answer(client, "people", "block", person=await person(client, 3))
    await challenge(await meet(world, LEAVER, 4), 4)
    await told(world.user(4).chat, "challenges you")
    await challenge(await meet(world, 5, LEAVER), LEAVER)
    await told(leaver.chat, "challenges you")
    await report(world, 10, LEAVER)
    await report(world, LEAVER, 10)
    await alert(world, LEAVER, 6)
    await answer(client, "table", "climb", players=2)
    await answer(client, "settings", "settings", calls={"turn": False}, language="en")
    await answer(client, "calls", "looking", looking=True)
    leaver.username = f"user{LEAVER}"
    await leaver.asks("/help", group)
    return client


@pytest.mark.timings(telegram_rate_scale=0.01)
async def test_forgetting_leaves_no_id_name_or_username(redis_url, make_server, bot_api, http):
    server = make_server(BOT_TOKEN=TOKEN, SEDMA_TELEGRAM_API=bot_api.url)
    with Redis.from_url(redis_url, decode_responses=True) as redis:

        def traces():
            found = (each for each in dump(redis).items() if str(LEAVER) in json.dumps(each))
            return {family_of(name) or name for name, _ in found}

        world = World(server, bot_api, http, redis)
        await server.start()
        client = await use_everything(world)
        families = traces()
        async with http.get(server.url + (await answer(client, "export", "export"))["path"]) as got:
            assert missing_from_the_file(families, await got.json()) == set()
        own = ("blocks", "calls", "contact", "groups", "looking", "settings")
        own += ("ladder/1", "visit/1", "reports/1")
        shared = {"username/1:USERNAME", "alias:ALIAS:owner", "queue:offers", "queue:standbys"}
        shared |= {"evening:CODE", "player:ID:evenings", "player:ID:past-evenings"}
        assert traces() >= shared | {f"player:ID:{part}" for part in own}
        for name, entry in dump(redis).items():
            assert family_of(name), f"{name} is not in keys.py"
            assert entry["expires_in"] != -1, f"{name} never expires"
        assert kept_too_long(dump(redis), now()) == []

        leaver = world.user(LEAVER)
        leaver.says("/forget")
        await toast(leaver, await told(leaver.chat, "delete your data?"), "Delete")
        await told(leaver.chat, "has been deleted")
        # The manual admits the confirmation's note, and jobs until they are done.
        admitted = {"outbox:BOT:LANE:state", "outbox:BOT:LANE:kept"}
        try:
            await eventually(lambda: traces() <= admitted)
        finally:
            assert traces() - admitted == set()
