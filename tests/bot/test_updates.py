"""Each update takes effect once, whatever fails."""

import asyncio

import pytest
from structlog.testing import capture_logs

from sedma.bot import receipts
from tests.support.bot_api_updates import until
from tests.support.telegram import TOKEN

either_way = pytest.mark.parametrize("updates", ["polling", "webhook"])


@pytest.fixture
def opened(tables, monkeypatch):
    """The codes of the tables that get created."""
    codes, create = [], tables.create

    async def recording(*args, **kwargs):
        table = await create(*args, **kwargs)
        codes.append(table.code)
        return table

    monkeypatch.setattr(tables, "create", recording)
    return codes


async def test_an_update_posted_twice_at_once_and_after_a_restart_counts_once(
    bot_api, start_bot, jana, opened, bot_store
):
    bot = await start_bot(updates="webhook")
    update = jana.writes("/play")
    assert await asyncio.gather(*(bot_api.updates.post(update) for _ in range(5))) == [200] * 5
    await bot.stop()
    await start_bot(updates="webhook")
    assert await bot_api.updates.post(update) == 200
    assert (len(opened), len(jana.chat.messages)) == (1, 1)
    lifetimes = [await bot_store.redis.pttl(key) for key in await bot_store.redis.keys("*update*")]
    assert -1 not in lifetimes
    assert max(lifetimes) > 24 * 3600 * 1000


async def test_slow_work_keeps_its_update_past_the_lease(bot_api, start_bot, jana, monkeypatch):
    monkeypatch.setattr(receipts, "LEASE_SECONDS", 1.0)
    await start_bot(updates="webhook")
    gate, update = bot_api.hold("sendMessage"), jana.writes("/help")
    posts = [asyncio.create_task(bot_api.updates.post(update)) for _ in range(2)]
    await bot_api.called("sendMessage")
    answered, _ = await asyncio.wait(posts, timeout=1.5)
    assert not answered
    gate.set()
    assert await asyncio.gather(*posts) == [200, 200]
    assert len(bot_api.calls_to("sendMessage")) == 1


async def test_a_wrong_secret_gets_401_and_changes_nothing(bot_api, start_bot, jana, opened):
    await start_bot(updates="webhook")
    update = jana.writes("/play")
    for secret in ["", "wrong", "žluťoučký", bot_api.updates.secret[:-1]]:
        assert await bot_api.updates.post(update, secret=secret) == 401
    assert (opened, jana.chat.messages) == ([], [])
    assert await bot_api.updates.post(update) == 200
    assert len(opened) == 1


async def test_a_bad_body_gets_400(bot_api, start_bot):
    await start_bot(updates="webhook")
    bodies = [b"", b"{", b"\xff\xfe", b"null", b"[]", b"{}", b"[" * 100_000, b" " * (2**20 + 1)]
    bodies += [{"update_id": number} for number in ("1", True, 1.5, -1, 10**30, None)]
    bodies += [{"update_id": 1, "message": content} for content in (1, "x", [], {"text": "/play"})]
    assert [await bot_api.updates.post(body) for body in bodies] == [400] * len(bodies)
    assert await bot_api.updates.post({"update_id": 1, "kind_from_the_future": {}}) == 200


async def test_an_unreadable_update_does_not_stop_polling(bot_api, start_bot, jana):
    bot_api.updates.push(bot_api.updates.make(message={"text": "/play"}))
    jana.says("/help")
    await start_bot()
    await bot_api.updates.confirmed()
    assert len(jana.chat.messages) == 1


async def test_polling_follows_numbers_that_start_anew(bot_api, start_bot, jana, monkeypatch):
    monkeypatch.setattr("sedma.bot.polling._POLL_SECONDS", 1)
    await start_bot()
    await jana.asks("/help")
    await bot_api.updates.confirmed()
    await bot_api.called("getUpdates", len(bot_api.calls_to("getUpdates")) + 1)
    bot_api.updates.push(jana.writes("/rules") | {"update_id": 5})
    assert "How to play" in (await jana.chat.next_message()).text


@either_way
async def test_an_update_waits_while_redis_is_away(
    bot_api, start_bot, jana, opened, redis_server, updates
):
    await start_bot(updates=updates)
    redis_server.kill()
    jana.says("/play")
    await until(lambda: 503 in bot_api.updates.statuses or len(bot_api.calls_to("getUpdates")) > 2)
    assert bot_api.updates.pending
    redis_server.start()
    await bot_api.updates.confirmed()
    assert (len(opened), len(jana.chat.messages)) == (1, 1)


@either_way
async def test_a_failed_reply_is_sent_again_for_the_same_table(
    bot_api, start_bot, jana, opened, updates
):
    await start_bot(updates=updates)
    bot_api.fail("sendMessage")
    invitation = await jana.asks("/play")
    assert [invitation.buttons[0]["url"].partition("=")[2]] == opened


async def test_flood_control_in_one_chat_is_obeyed_and_spares_the_others(bot_api, start_bot, jana):
    await start_bot()
    bot_api.fail("sendMessage", retry_after=600)
    group = bot_api.group()
    jana.says("/play", group)
    await bot_api.called("sendMessage")
    for command in ("/help", "/rules"):
        await jana.asks(command)
    assert [call.params["chat_id"] for call in bot_api.calls_to("sendMessage")] == [
        group.id,
        jana.id,
        jana.id,
    ]
    assert bot_api.updates.pending[0]["message"]["text"] == "/play"


@either_way
async def test_a_reply_that_can_never_go_out_is_not_retried(bot_api, start_bot, jana, updates):
    jana.says("/help")
    jana.blocks()
    petr = bot_api.user(2)
    await start_bot(updates=updates)
    await bot_api.updates.confirmed()
    bot_api.fail("sendMessage", 400, "Bad Request: not enough rights to send text messages")
    with capture_logs() as logs:
        petr.says("/help", bot_api.group())
        await bot_api.updates.confirmed()
    assert "update dropped" in [line["event"] for line in logs]
    await petr.asks("/help")
    assert [call.status for call in bot_api.calls_to("sendMessage")] == [403, 400, 200]


async def test_a_reply_follows_a_group_to_its_supergroup(bot_api, start_bot, jana):
    group = bot_api.group()
    jana.says("/play", group)
    supergroup = group.migrate(jana)
    await start_bot()
    assert "invites you" in (await supergroup.next_message()).text


@either_way
async def test_a_server_killed_before_its_reply_sends_it_after_the_restart(
    bot_api, start_server, jana, updates
):
    server = await start_server(
        BOT_TOKEN=TOKEN, SEDMA_TELEGRAM_API=bot_api.url, SEDMA_UPDATES=updates
    )
    bot_api.updates.deliver_to(server.url)
    gate = bot_api.hold("sendMessage")
    jana.says("/play")
    lost = await bot_api.called("sendMessage")
    await server.kill()
    await server.start()
    await bot_api.called("sendMessage", 2)
    gate.set()
    await bot_api.updates.confirmed()
    [invitation] = jana.chat.messages
    assert invitation.source == lost.params["text"]
    assert TOKEN.partition(":")[2] not in server.output()
