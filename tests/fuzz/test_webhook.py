import asyncio
import gzip
import json
import re
from collections import Counter

import pytest

from sedma.bot.service import TelegramBot
from sedma.bot.updates import limits, webhook
from sedma.demo.bot_api.updates import SECRET_HEADER
from sedma.runtime import clock
from sedma.runtime.settings import Settings
from sedma.server import build_services
from sedma.tables.table import Player, Setup
from sedma.web.http.site import build_site
from tests.support.mutations import damaged_json
from tests.support.telegram import TOKEN
from tests.support.workers import listen

SECRET = webhook.derive_secret(TOKEN)
# The stand-in rightly refuses to write to a chat or a message that it never had.
MADE_UP = re.compile("chat not found|MESSAGE_ID_INVALID")
COMMANDS = ["/start", "/play 3", "/quick 2", "/stats", "/forget", "/privacy", "/help", "hello"]


@pytest.fixture
async def worker(bot_api, make_worker, monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS", limits.REQUESTS._replace(burst=10**6))
    monkeypatch.setattr(limits, "UPDATES", limits.UPDATES._replace(burst=10**6))
    settings = Settings(
        bot_token=TOKEN,
        public_url="https://sedma.example",
        telegram_api=bot_api.url,
        updates="webhook",
    )
    services = build_services(make_worker(), pace=1)
    bot, site = TelegramBot(settings, services), build_site(settings, services)
    site.add_routes(bot.routes())
    server, port = await listen(site, services.worker.timings)
    await bot.start()
    await bot_api.called("setWebhook")
    yield services, port
    await bot.stop()
    await server.stop()


@pytest.fixture
def post(worker, http):
    async def send(body, **headers):
        url = f"http://127.0.0.1:{worker[1]}{webhook.PATH}"
        async with http.post(url, data=body, headers={SECRET_HEADER: SECRET} | headers) as answer:
            return answer.status

    return send


def updates(bot_api, code):
    jana, group = bot_api.user(7), bot_api.group()
    sender, make = {"id": "1", "from": jana.to_json()}, bot_api.updates.make
    buttons = [f"seat:{action}:{code}" for action in ("join", "leave", "rematch")]
    buttons += [f"size:3:{code}", f"fill:easy:{code}", "queue:7:1:2:0", "unqueue:7:1"]
    buttons += [f"forget:7:{clock.now() - clock.DAY}"]
    places = [{"inline_message_id": "i"}, {"message": jana.writes("hello")["message"]}]
    member = {"status": "member", "user": bot_api.me}
    change = {"old_chat_member": member, "new_chat_member": member | {"status": "left"}}
    return [
        *(jana.writes(text, chat) for text in COMMANDS for chat in (jana.chat, group)),
        jana.writes(f"/start {code}"),
        jana.update(group, migrate_to_chat_id=-1009),
        *(
            make(callback_query=sender | place | {"chat_instance": "1", "data": data})
            for data in buttons
            for place in places
        ),
        make(inline_query=sender | {"query": "2", "offset": ""}),
        make(chosen_inline_result=sender | places[0] | {"result_id": code, "query": ""}),
        make(my_chat_member=sender | change | {"chat": group.to_json(), "date": 1}),
    ]


async def test_no_update_crashes_the_bot(worker, post, bot_api, logged_errors, rng):
    table = await worker[0].tables.create(Player("7", "Jana"), Setup(4))
    statuses = Counter()
    for _ in range(8):
        for update in updates(bot_api, table.code):
            body = damaged_json(update, rng)
            statuses[await post(body)] += 1
            assert [e for e in logged_errors() if not MADE_UP.search(str(e))] == [], body
    assert set(statuses) == {200, 400}
    assert bot_api.calls_to("answerCallbackQuery")


async def test_a_refused_update_changes_nothing(post, bot_api, stored, monkeypatch, rng):
    """Those that pass are not handled, since their replies would change Redis meanwhile."""
    handled = []

    async def note(_, update):
        handled.append(update)
        return True

    monkeypatch.setattr("sedma.bot.updates.processor.UpdateProcessor.handle", note)
    before, statuses = await stored(), Counter()
    for update in updates(bot_api, "K7M2QX9P") * 3:
        statuses[await post(damaged_json(update, rng))] += 1
        assert await post(json.dumps(update), **{SECRET_HEADER: SECRET[1:]}) == 401
    assert set(statuses) == {200, 400}
    assert 0 < len(handled) < statuses[200]  # The rest could not be read, and were skipped.
    assert await stored() == before


async def test_a_body_passes_at_each_limit_and_not_past_it(post):
    def nested(depth):
        return '{"update_id":1,"novelty":' + "[" * (depth - 1) + "]" * (depth - 1) + "}"

    async def in_chunks(size):
        yield nested(2).ljust(size).encode()

    assert [await post(nested(depth)) for depth in (64, 100_000)] == [200, 400]
    assert [await post(in_chunks(size)) for size in (2**20, 2**20 + 1)] == [200, 400]
    assert await post(gzip.compress(nested(2).encode()), **{"Content-Encoding": "gzip"}) == 400


async def test_a_chain_of_replies_is_taken_or_refused_at_any_depth(post, logged_errors):
    def chain(depth):
        message = '{"message_id":1,"date":1,"chat":{"id":-1,"type":"group"}'
        replies = ',"reply_to_message":'.join([message] * depth) + "}" * depth
        return f'{{"update_id":{depth},"message":{replies}}}'

    assert [await post(chain(depth)) for depth in (62, 500, 12_000)] == [200, 200, 400]
    assert logged_errors() == []


@pytest.mark.timings(webhook_body_seconds=0.05)
@pytest.mark.parametrize(("length", "status"), [(10, b"408"), (2**30, b"400")])
async def test_a_body_that_never_comes_is_not_waited_for(worker, length, status):
    reader, writer = await asyncio.open_connection("127.0.0.1", worker[1])
    head = f"POST {webhook.PATH} HTTP/1.1\r\nHost: x\r\n{SECRET_HEADER}: {SECRET}\r\n"
    writer.write(f"{head}Content-Length: {length}\r\n\r\n".encode())
    assert (await reader.readline()).split()[1] == status
    writer.close()
