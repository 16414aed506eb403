"""The server's own errors, from its log to the owner's page."""

import asyncio
import logging
import re

import pytest

from sedma.admin.errors.logged import hearing_the_log
from sedma.runtime.settings import Settings
from sedma.store.keys import shard_key
from tests.support.sockets import eventually
from tests.support.telegram import TOKEN


@pytest.mark.timings(error_flush_seconds=0.01, alert_check_seconds=0.05)
async def test_failing_jobs_reach_the_page_and_the_owners_chat(
    start_server, bot_api, redis_server, sign_in
):
    jana = bot_api.user(1, "Jana")
    jana.chat.refusal = None  # She has started the bot.
    bot = {"BOT_TOKEN": TOKEN, "SEDMA_TELEGRAM_API": bot_api.url}
    server = await start_server(SEDMA_OWNERS=jana.id, **bot)
    damaged = {f'{{"job": "table-ended/1", "name": "Petr", "code": {n}}}': 1 for n in range(10)}
    with redis_server.client() as redis:
        redis.zadd(shard_key(0, "jobs"), damaged)

    alert = await jana.chat.next_message()
    assert re.search(r"server has more errors than usual: \d0 in the last 15 minutes", alert.text)
    assert "admin-errors" in str(alert.markup)
    [group] = (await (await sign_in(server.url, jana.id)).ask("admin_errors"))["groups"]
    assert (group["source"], group["kind"]) == ("server", "ValidationError")
    assert group["message"] == "job failed · table-ended/1"
    assert re.fullmatch(r"sedma\.store\.jobs\.Jobs\._attempt:\d+", group["places"][0])
    [sighting] = group["sightings"]
    assert re.fullmatch(r"\d+\.\d+\.\d+\+[0-9a-f]{8}", sighting["release"])
    assert sighting["current"]
    assert "Python 3." in sighting["platform"]


async def test_nothing_that_a_line_or_an_exception_quotes_is_kept():
    noted, log = [], logging.getLogger("library")
    with hearing_the_log(Settings(bot_token=TOKEN), noted.append):
        log.warning("no error")
        try:
            {}["Jana"]
        except KeyError:
            log.exception("cannot greet Jana")
            # structlog hands its lines on like this.
            log.error({"event": "it broke", "table": "K7M2QX9P", "exc_info": True})
        await asyncio.to_thread(log.critical, {"event": f"{TOKEN} in \udcff", "handler": "bot"})
    log.error("heard by nobody")
    await eventually(lambda: len(noted) >= 3)

    assert [(each.description.kind, each.description.message) for each in noted] == [
        ("KeyError", "logged by library"),
        ("KeyError", "it broke"),
        ("", "*** in ? · bot"),
    ]
    assert not re.search("Jana|K7M2QX9P", repr(noted))
