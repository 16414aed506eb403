"""Every release must open what every earlier one stored, and play on from it."""

import asyncio
import json
import re
from pathlib import Path

import pytest
from redis import Redis

import sedma
from tests.formats.after_upgrade import check_everything
from tests.formats.keys import FLEETING_KEYS, JOBS, KEYS, family_of, jobs_in
from tests.formats.owner import OWNER
from tests.formats.snapshot import as_of_now, day_is_about_to_end, load
from tests.formats.world import World
from tests.support.telegram import TOKEN

SNAPSHOTS = sorted(Path(__file__).with_name("snapshots").glob("*.json"))


def read(path):
    return json.loads(path.read_text("utf-8"))


def test_the_snapshots_hold_every_family_of_keys_and_no_other():
    stored = {family_of(key) or key for path in SNAPSHOTS for key in read(path)["keys"]}
    assert stored - set(FLEETING_KEYS) == set(KEYS)


def test_the_snapshots_hold_every_kind_of_job():
    assert {job["job"] for path in SNAPSHOTS for job in jobs_in(read(path)["keys"])} == set(JOBS)


def test_every_format_in_the_source_has_a_snapshot():
    source = "".join(path.read_text("utf-8") for path in Path(*sedma.__path__).rglob("*.py"))
    formats = set(re.findall(r'tag="([a-z-]+/\d+)"', source))
    # Redis's Lua escapes the slash.
    stored = "".join(path.read_text("utf-8") for path in SNAPSHOTS).replace("\\", "")
    assert formats >= {"table/1", *JOBS}
    assert [each for each in formats if f'"{each}"' not in stored] == []


@pytest.mark.parametrize("path", SNAPSHOTS, ids=lambda path: path.stem)
async def test_a_snapshot_opens_and_plays_on(path, redis_url, make_server, bot_api, http):
    while day_is_about_to_end():  # noqa: ASYNC110
        await asyncio.sleep(1)
    snapshot = as_of_now(read(path))
    server = make_server(BOT_TOKEN=TOKEN, SEDMA_TELEGRAM_API=bot_api.url, SEDMA_OWNERS=str(OWNER))
    with Redis.from_url(redis_url, decode_responses=True) as redis:
        world = World(server, bot_api, http, redis)
        if "telegram" in snapshot:
            await world.restore_telegram(snapshot["telegram"])
        for number in range(1, 100):  # All have let the bot write to them.
            world.user(number)
        load(redis, snapshot["keys"])
        await server.start()
        await check_everything(world, snapshot["expect"])
    assert "Traceback" not in server.output()
