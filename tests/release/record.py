"""Records how this release answers on the socket: `python -m tests.release.record NAME`.

Add a recording for each release. Never replace or edit an older one.
"""

import asyncio
import json
import sys
import tempfile
from pathlib import Path

import aiohttp

from tests.release.conversation import VARYING, Conversation
from tests.release.patterns import pattern_of
from tests.support.bot_api import make_bot_api
from tests.support.redis.server import RedisServer
from tests.support.server import Server
from tests.support.telegram import TOKEN

RECORDINGS = Path(__file__).with_name("recordings")
# So many that a value which is the same in all of them is not so by luck.
RUNS = 20


async def converse(folder, redis_url):
    bot_api = make_bot_api()
    await bot_api.start()
    server = Server(folder, REDIS_URL=redis_url, BOT_TOKEN=TOKEN, SEDMA_TELEGRAM_API=bot_api.url)
    try:
        await server.start()
        async with aiohttp.ClientSession() as http:
            return [await Conversation(http, server.url, 100 * n).run() for n in range(RUNS)]
    finally:
        await server.kill()
        await bot_api.close()


def varying_in(step):
    if step.startswith("lesson"):  # Its cards are staged.
        return {"replace_in"}
    if step in ("quick table", "resign", "profile"):  # No seat is promised in a quick match.
        return VARYING | {"seat", "seats"}
    return VARYING


def main(name):
    with tempfile.TemporaryDirectory() as folder, RedisServer(Path(folder)) as redis:
        runs = asyncio.run(converse(Path(folder), redis.url))
    with (RECORDINGS / f"{name}.jsonl").open("x", encoding="utf-8") as file:
        for step in runs[0]:
            pattern = pattern_of([run[step] for run in runs], varying_in(step))
            print(json.dumps({"step": step} | pattern, ensure_ascii=False), file=file)


if __name__ == "__main__":
    main(*sys.argv[1:])
