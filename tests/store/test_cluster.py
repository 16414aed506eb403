import asyncio
import io

import pytest
import redis
from redis.asyncio.cluster import ClusterNode
from redis.exceptions import ConnectionError as LinkError

from sedma.backup.restoring import restore
from sedma.backup.saving import back_up
from sedma.cli.checks.storage import check_storage
from sedma.runtime.settings import Settings
from sedma.store.keys import SHARDS, shard_key
from sedma.tables.live.storage import table_key
from tests.backup.stored import NAME, contents, fill
from tests.support.conversation import code_in
from tests.support.redis.cluster import RedisCluster
from tests.support.redis.failover import finish, first_move, replicate
from tests.support.sockets import eventually
from tests.support.telegram import TOKEN

CHANNELS = [shard_key(shard, "news") for shard in range(SHARDS)]


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """Shared by the tests that kill nothing."""
    with RedisCluster(tmp_path_factory.mktemp("cluster"), replicas=0) as cluster:
        yield cluster


@pytest.fixture
def _store_url(cluster):
    return cluster.url


async def listen_everywhere(worker):
    heard = {channel: [] for channel in CHANNELS}
    for channel, messages in heard.items():
        worker.pubsub.subscribe(channel, messages.append)
    await eventually(lambda: all(heard.values()))
    return heard


async def test_pubsub_hears_every_shard_over_one_connection_to_each_primary(
    cluster, store, make_worker
):
    heard = await listen_everywhere(make_worker())
    announce = store.script("redis.call('PUBLISH', KEYS[1], 'scripted')")
    for channel in CHANNELS:
        await store.publish(channel, "plain")
        await announce([channel])
    await eventually(lambda: all(each[-2:] == [b"plain", b"scripted"] for each in heard.values()))
    for primary in cluster.primaries():
        assert len(primary.ask("CLIENT", "LIST", "TYPE", "pubsub").splitlines()) == 1


async def test_pubsub_and_a_pipeline_follow_a_slot_that_moves(cluster, store, make_worker):
    channel = CHANNELS[0]
    heard = (await listen_everywhere(make_worker()))[channel]
    count = store.script("return redis.call('INCR', KEYS[1])")
    for name in CHANNELS:
        await count([name])
    cluster.move_slot(channel)

    pipeline = store.redis.pipeline(transaction=False)
    for name in CHANNELS:
        pipeline.execute_command("EVALSHA", count.sha, 1, name)
    assert await pipeline.execute(raise_on_error=False) == [2] * SHARDS
    await eventually(lambda: heard.count(None) > 1)
    await store.publish(channel, "moved")
    await eventually(lambda: b"moved" in heard)


async def test_a_burst_of_commands_waits_for_connections(store):
    counts = await asyncio.gather(*(store.redis.incr("burst") for _ in range(1100)))
    assert sorted(counts) == list(range(1, 1101))


async def test_the_doctor_judges_a_cluster_by_its_weakest_primary(cluster):
    async def verdicts(url):
        return {each.subject: each for each in await check_storage(Settings(redis_url=url))}

    assert {each.verdict for each in (await verdicts(cluster.url)).values()} == {"ok"}
    cluster.nodes[1].ask("CONFIG", "SET", "appendonly", "no")
    assert (await verdicts(cluster.url))["persistence"].verdict == "FAIL"
    assert "redis+cluster://" in (await verdicts(cluster.nodes[0].url))["Redis"].text


async def test_a_cluster_is_restored_from_its_backup(cluster, tmp_path):
    settings, file = Settings(redis_url=cluster.url), io.BytesIO()
    with redis.RedisCluster("127.0.0.1", cluster.nodes[0].port) as client:
        client.flushall()
        fill(client)
        before = contents(client)
        await back_up(settings, file)
        client.set(shard_key(9, "later"), 1)
        client.delete(NAME)
        await restore(settings, file, replace=True, save_to=tmp_path, on_saved=print)
        assert contents(client) == before


@pytest.fixture
def replicated(tmp_path):
    with RedisCluster(tmp_path, replicas=1) as cluster:
        yield cluster


async def test_a_quick_match_from_the_bot_is_played_and_rated_across_a_failover(
    replicated, bot_api, start_server, sign_in
):
    settings = {"REDIS_URL": replicated.url, "BOT_TOKEN": TOKEN, "SEDMA_TELEGRAM_API": bot_api.url}
    servers = await asyncio.gather(start_server(**settings), start_server(**settings))
    jana = bot_api.user(1, "Jana")
    await jana.asks("/quick")
    petr = await sign_in(servers[1].url, 2, "Petr")
    await petr.send("queue", players=2)
    code = (await petr.until("matched"))["table"]
    assert code_in(await jana.chat.next_message()) == code
    clients = [await sign_in(servers[0].url, jana.id, jana.name), petr]
    await clients[0].ask("join", table=code)
    await petr.until("table")
    seen = await first_move(clients)

    primary = replicated.primary_of(table_key(code))
    await asyncio.to_thread(replicate, primary)
    await asyncio.to_thread(replicated.fail_over, primary)
    await finish(clients, seen)

    async def profile():
        await petr.send("profile")
        answer = await petr.until("profile")
        return answer if answer["rating"] else await asyncio.sleep(0.2)

    assert (await eventually(profile))["played"] == 1
    await petr.send("leaderboard")
    await petr.until("leaderboard")
    assert "Matches: " in (await jana.asks("/stats")).text
    await petr.send("forget")
    await petr.until("forgotten")
    assert not [server for server in servers if "background work failed" in server.output()]


async def test_a_command_whose_reply_is_lost_is_not_sent_again(cluster, store, monkeypatch):

    read = ClusterNode.parse_response

    async def lose_the_count(node, connection, command, **options):
        reply = await read(node, connection, command, **options)
        if command == "INCRBY":
            raise LinkError("cut")
        return reply

    monkeypatch.setattr(ClusterNode, "parse_response", lose_the_count)
    with pytest.raises(LinkError):
        await store.redis.incr("once")
    with pytest.raises(LinkError):
        await store.redis.pipeline(transaction=False).incr("once").execute()
    assert await store.redis.get("once") == b"2"
