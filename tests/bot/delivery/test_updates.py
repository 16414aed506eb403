"""Each update takes effect once, whatever fails."""

import asyncio
from unittest.mock import AsyncMock

import pytest
from structlog.testing import capture_logs

from sedma.bot.updates import receipts
from sedma.tables.service import Tables
from tests.support.bot_api import until
from tests.support.sockets import eventually
from tests.support.telegram import TOKEN

either_way = pytest.mark.parametrize("updates", ["polling", "webhook"])


@pytest.fixture
def after_opening():
    """Coroutine functions that run in turn, one after each table is created."""
    return []


@pytest.fixture
def opened(monkeypatch, after_opening):
    """The code of the table, each time that one is asked for."""
    codes, create = [], Tables.create

    async def recording(*args, **kwargs):
        table = await create(*args, **kwargs)
        codes.append(table.code)
        if after_opening:
            await after_opening.pop(0)()
        return table

    monkeypatch.setattr(Tables, "create", recording)
    return codes


async def replies(user):
    """What the bot has written to a user, up to its answer to one more command."""
    user.says("/rules")
    await until(lambda: any("How to play" in message.text for message in user.chat.messages))
    return user.chat.messages[:-1]


async def test_an_update_posted_twice_at_once_and_after_a_restart_counts_once(
    bot_api, start_bot, jana, opened, store
):
    bot = await start_bot(updates="webhook")
    update = jana.writes("/play")
    assert await asyncio.gather(*(bot_api.updates.post(update) for _ in range(5))) == [200] * 5
    await bot.stop()
    await start_bot(updates="webhook")
    assert await bot_api.updates.post(update) == 200
    assert (len(opened), len(await replies(jana))) == (1, 1)
    lifetimes = [await store.redis.pttl(key) for key in await store.redis.keys("*update*")]
    assert -1 not in lifetimes
    assert max(lifetimes) > 24 * 3600 * 1000


@pytest.mark.timings(lease_seconds=1)
async def test_slow_work_keeps_its_update_past_the_lease(
    bot_api, start_bot, jana, opened, after_opening, store
):
    await start_bot(updates="webhook")
    gate, update = asyncio.Event(), jana.writes("/play")
    after_opening.append(gate.wait)
    posts = [asyncio.create_task(bot_api.updates.post(update)) for _ in range(2)]
    await until(lambda: opened)
    [lease] = await store.redis.keys("*:update:*:lease")
    holder, first_lease_ends = await store.redis.get(lease), bot_api.now() + 1

    async def renewed_after_that():
        return bot_api.now() + await store.redis.pttl(lease) / 1000 > first_lease_ends + 1

    await eventually(renewed_after_that)
    assert await store.redis.get(lease) == holder
    assert not any(post.done() for post in posts)
    gate.set()
    assert await asyncio.gather(*posts) == [200, 200]
    assert len(opened) == 1


@pytest.mark.timings(lease_seconds=0.2)
async def test_a_dead_workers_update_is_taken_over(bot_api, start_bot, worker, jana):
    await start_bot(updates="webhook")
    update = jana.writes("/help")
    assert await receipts.Receipt(worker, bot_api.me["id"], update["update_id"]).claim()
    assert await bot_api.updates.post(update) == 200
    assert "/play" in (await jana.chat.next_message()).text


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
    with capture_logs() as logs:
        assert [await bot_api.updates.post(body) for body in bodies] == [400] * len(bodies)
    assert sum("it is no update" in line["event"] for line in logs) == len(bodies)
    assert await bot_api.updates.post({"update_id": 1, "kind_from_the_future": {}}) == 200


@either_way
async def test_an_unreadable_update_is_logged_and_holds_up_no_other(
    bot_api, start_bot, jana, updates
):
    unreadable = [
        jana.says("my secret", forward_origin={"type": "hidden_user", "date": 1}),
        jana.says("my secret", forward_origin={"type": "kind_from_the_future", "date": 1}),
        jana.says("my secret", author_signature="\ud83d"),
        bot_api.updates.push(bot_api.updates.make(message={"text": "/play"})),
    ]
    jana.says("/help")
    with capture_logs() as logs:
        await start_bot(updates=updates)
        await bot_api.updates.confirmed()
    skipped = [line for line in logs if line["event"] == "unreadable update skipped"]
    assert [line["update"] for line in skipped] == [each["update_id"] for each in unreadable]
    assert skipped[0]["cause"].endswith("sender_user_name")
    assert "my secret" not in str(logs)
    assert len(await replies(jana)) == 1


@pytest.mark.timings(poll_seconds=1)
async def test_polling_follows_numbers_that_start_anew(bot_api, start_bot, jana):
    await start_bot()
    await jana.asks("/help")
    await bot_api.updates.confirmed()
    await bot_api.called("getUpdates", len(bot_api.calls_to("getUpdates")) + 1)
    bot_api.updates.push(jana.writes("/rules") | {"update_id": 5})
    assert "How to play" in (await jana.chat.next_message()).text


@either_way
@pytest.mark.timings(update_grace_seconds=0.05)
async def test_an_update_waits_while_redis_is_away(
    bot_api, start_bot, jana, opened, redis_server, updates
):
    await start_bot(updates=updates)
    await until(lambda: bot_api.updates.webhook_url or bot_api.calls_to("getUpdates"))
    redis_server.kill()
    jana.says("/play")
    await until(lambda: 503 in bot_api.updates.statuses or len(bot_api.calls_to("getUpdates")) > 2)
    assert bot_api.updates.pending
    redis_server.start()
    await bot_api.updates.confirmed()
    assert (len(await replies(jana)), len(opened)) == (1, 1)


@either_way
async def test_an_update_that_fails_part_way_resumes_with_the_same_table(
    start_bot, jana, opened, after_opening, updates
):
    after_opening.append(AsyncMock(side_effect=ConnectionError))
    await start_bot(updates=updates)
    jana.says("/play")
    [invitation] = await replies(jana)
    assert [invitation.buttons[0]["url"].partition("=")[2]] * 2 == opened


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
    await bot_api.updates.confirmed()


@either_way
async def test_an_update_that_meets_a_bug_is_dropped(
    bot_api, start_bot, jana, opened, after_opening, updates
):
    after_opening.append(AsyncMock(side_effect=KeyError))
    await start_bot(updates=updates)
    with capture_logs() as logs:
        jana.says("/play")
        await bot_api.updates.confirmed()
    assert "update dropped" in [line["event"] for line in logs]
    await replies(jana)
    assert len(opened) == 1


async def test_a_reply_follows_a_group_to_its_supergroup(bot_api, start_bot, jana):
    group = bot_api.group()
    jana.says("/play", group)
    supergroup = group.migrate(jana)
    await start_bot()
    assert "invites you" in (await supergroup.next_message()).text


@pytest.mark.timings(lease_seconds=0.5, outbox_lease=500)
async def test_another_worker_sends_and_polls_for_one_that_was_killed(
    bot_api, start_server, start_bot, jana
):
    server = await start_server(BOT_TOKEN=TOKEN, SEDMA_TELEGRAM_API=bot_api.url)
    gate = bot_api.hold("sendMessage")
    jana.says("/play")
    lost = await bot_api.called("sendMessage")
    await server.kill()
    await start_bot()
    await bot_api.called("sendMessage", 2)
    gate.set()
    [invitation] = await replies(jana)
    assert invitation.source == lost.params["text"]
    assert TOKEN.partition(":")[2] not in server.output()
