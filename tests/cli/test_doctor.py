"""Every address here is that of a server which the test has started on loopback."""

import asyncio
import time
from urllib.parse import urlsplit

import pytest
from aiohttp import web
from click.testing import CliRunner

from sedma.cli import main
from sedma.cli.checks.address import check_address
from sedma.cli.checks.checkup import examine
from sedma.cli.checks.storage import check_storage
from sedma.cli.checks.terms import check_terms
from sedma.runtime import clock
from sedma.runtime.settings import Settings
from sedma.store.diagnosis import disk
from sedma.store.private_redis import private_redis
from tests.support.redis.server import RedisServer
from tests.support.sockets import eventually


@pytest.fixture
def _store_url(redis_url):
    return redis_url


@pytest.fixture
async def start_proxy():
    """Stands for a badly set proxy, which answers each path in its own way."""
    runners = []

    async def start(answers):
        async def answer(request):
            return web.Response(**answers.get(request.path, {"status": 404}))

        app = web.Application()
        app.router.add_get("/{path:.*}", answer)
        runners.append(web.AppRunner(app))
        await runners[-1].setup()
        await web.TCPSite(runners[-1], "127.0.0.1", 0).start()
        return f"http://127.0.0.1:{runners[-1].addresses[0][1]}"

    yield start
    for runner in runners:
        await runner.cleanup()


@pytest.fixture
def live(bot_api, site, tmp_path):
    """Examines a bot that is set up well, but for these settings."""
    bot_api.user(1)
    bot_api.commands["default", ""] = [{"command": "play", "description": "Play"}]
    bot_api.menu_buttons[None] = {"type": "web_app", "text": "Play", "web_app": {"url": f"{site}/"}}

    async def run(**changes):
        values = {"bot_token": bot_api.token, "telegram_api": bot_api.url, "data_dir": tmp_path}
        values |= {"owners": "1", "contact": "jana@example.com"}
        return await examine(Settings(**values | changes).model_copy(update={"public_url": site}))

    return run


@pytest.fixture
def doctor(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    unset = {field.validation_alias: None for field in Settings.model_fields.values()}
    return lambda **env: asyncio.to_thread(CliRunner().invoke, main, ["doctor"], env=unset | env)


def assert_troubles(findings, *expected):
    """Each is a verdict, a subject, and a part of the advice."""
    troubles = [finding for finding in findings if finding.verdict != "ok"]
    assert [trouble[:2] for trouble in troubles] == [each[:2] for each in expected], findings
    for trouble, (*_, advice) in zip(troubles, expected, strict=True):
        assert advice in trouble.text


async def test_a_sound_setup_passes_every_check_and_is_only_read(live, bot_api):
    findings = await live()
    assert_troubles(findings)
    assert len(findings) == 14
    assert all(call.method.startswith("get") for call in bot_api.calls)


async def test_each_setting_in_botfather_gets_its_own_advice(live, bot_api):
    bot_api.me |= {"has_main_web_app": False, "supports_inline_queries": False}
    bot_api.me |= {"can_join_groups": False, "can_read_all_group_messages": True}
    bot_api.menu_buttons[None] = {"type": "commands"}
    assert_troubles(
        await live(),
        ("warn", "Main Mini App", "enable it with http://127.0.0.1"),
        ("FAIL", "inline mode", "/setinline"),
        ("FAIL", "groups", "/setjoingroups"),
        ("warn", "group privacy", "/setprivacy"),
        ("warn", "menu", "Restart"),
    )


async def test_telegrams_terms_ask_for_a_policy_a_contact_and_an_owner(live, start_proxy):
    assert_troubles(
        await live(owners=frozenset(), contact=None),
        ("warn", "privacy", "SEDMA_CONTACT. Not checked: Telegram also asks for encryption"),
        ("warn", "owners", "SEDMA_OWNERS"),
    )
    assert_troubles(await live(owners="1,2"), ("warn", "alerts", "the owner 2. Have them press"))
    settings = Settings(owners="1").model_copy(update={"public_url": await start_proxy({})})
    findings = await check_terms(settings, address_works=True)
    assert_troubles(findings, ("FAIL", "privacy", "/privacy is not served"))


async def test_a_wrong_token_is_told_from_an_absent_telegram_and_never_shown(live, bot_api):
    assert_troubles(await live(bot_token="1:wrong"), ("FAIL", "token", "@BotFather"))
    bot_api.fail("getMe", description=f"no route to\n/bot{bot_api.token}/getMe")
    findings = await live()
    assert_troubles(findings, ("FAIL", "Telegram", "no route to /bot"))
    assert bot_api.token not in repr(findings)


async def test_the_webhook_must_suit_the_way_that_updates_come(live, bot_api, site, monkeypatch):
    info = {"url": "", "has_custom_certificate": False, "pending_update_count": 0}
    monkeypatch.setattr(bot_api.updates, "webhook_info", lambda: info)
    assert_troubles(await live(updates="webhook"), ("FAIL", "webhook", "only ports"))
    monkeypatch.setattr("sedma.cli.checks.telegram._WEBHOOK_PORTS", [urlsplit(site).port])
    assert_troubles(await live(updates="webhook"), ("FAIL", "webhook", "None is set"))
    info["url"] = f"{site}/another"
    assert_troubles(await live(), ("FAIL", "webhook", "stops polling"))
    assert_troubles(await live(updates="webhook"), ("FAIL", "webhook", "elsewhere"))
    info |= {"url": f"{site}/telegram/webhook", "last_error_date": int(time.time()) - 3600}
    assert_troubles(await live(updates="webhook"))
    info |= {"last_error_date": int(time.time()), "pending_update_count": 3}
    info["last_error_message"] = "401 for hush-hush-hush"
    findings = await live(updates="webhook", webhook_secret="hush-hush-hush")
    assert_troubles(findings, ("FAIL", "webhook", "(401 for ***), and 3 updates wait"))


@pytest.mark.parametrize(
    ("health", "advice"),
    [
        ({"status": 502}, "answers 502"),
        ({"text": "Welcome to nginx"}, "not as Sedma"),
        ({"body": b"\xff" * 200_000}, "not as Sedma"),
        ({"status": 301, "headers": {"Location": "/"}}, "redirects"),
        ({"status": 503, "text": "Redis is out of reach"}, "cannot write to Redis"),
    ],
)
async def test_an_address_that_is_not_a_healthy_sedma_fails(start_proxy, health, advice):
    findings = await check_address(await start_proxy({"/healthz": health}))
    assert_troubles(findings, ("FAIL", "address", advice))


async def test_a_proxy_must_speak_tls_and_pass_scripts_and_sockets(start_proxy):
    page = {"text": '<script defer src="/assets/app.js"></script>'}
    url = await start_proxy({"/healthz": {"text": "ok\n"}, "/": page})
    assert_troubles(
        await check_address(url),
        ("FAIL", "Mini App", "every path"),
        ("FAIL", "WebSocket", "Upgrade"),
    )
    findings = await check_address(url.replace("http:", "https:"))
    assert_troubles(findings, ("FAIL", "address", "certificate"))


async def test_redis_must_answer_keep_games_and_evict_none(redis_server):
    settings = Settings(redis_url=redis_server.url)
    forgetful = ("FAIL", "persistence", "appendonly yes")
    with redis_server.client() as redis:
        assert_troubles(await check_storage(settings), forgetful)
        redis.config_set("maxmemory-policy", "volatile-lru")
        assert_troubles(await check_storage(settings), forgetful, ("warn", "eviction", "noevict"))
        redis.config_set("maxmemory", 1)
        assert_troubles(
            await check_storage(settings),
            ("FAIL", "memory", "full"),
            forgetful,
            ("FAIL", "eviction", "noeviction"),
        )
        redis.execute_command("ACL", "SETUSER", "default", "-info")
        assert_troubles(await check_storage(settings), ("warn", "persistence", "hides INFO"))
    redis_server.kill()
    assert_troubles(await check_storage(settings), ("FAIL", "Redis", "does not answer"))


async def test_a_hosted_redis_gets_advice_that_needs_no_config_command(tmp_path_factory):
    hosted = "--rename-command", "CONFIG", "", "--repl-diskless-sync-delay", "0"
    with RedisServer(tmp_path_factory.mktemp("primary"), *hosted) as primary:
        settings = Settings(redis_url=primary.url)
        assert_troubles(await check_storage(settings), ("FAIL", "persistence", "add a replica"))
        follow = "--replicaof", "127.0.0.1", str(primary.port)
        with RedisServer(tmp_path_factory.mktemp("replica"), *follow) as replica:
            await eventually(replica.in_step)
            assert_troubles(await check_storage(settings), ("warn", "persistence", "stands in"))


async def test_redis_is_named_before_it_runs_out_of_anything(tmp_path, monkeypatch):
    with RedisServer(tmp_path, "--appendonly", "yes") as server, server.client() as redis:
        settings = Settings(redis_url=server.url)
        redis.setrange("ballast", 9_000_000, "x")
        redis.config_set("maxmemory", int(redis.info()["used_memory"] / 0.9))
        redis.config_set("maxclients", 2)
        (tmp_path / "dump.rdb").mkdir()  # So a snapshot cannot be written.
        redis.bgsave()
        await eventually(lambda: redis.info()["rdb_last_bgsave_status"] == "err")
        monkeypatch.setattr(clock, "system_time", lambda: int(time.time() - 600) * 1000)
        assert_troubles(
            await check_storage(settings),
            ("warn", "memory", "nearly full"),
            ("warn", "connections", "2 of the 2"),
            ("FAIL", "persistence", "its disk"),
            ("warn", "clock", "s apart"),
        )


async def test_a_running_private_redis_is_asked_about_its_memory(tmp_path, monkeypatch):
    async with private_redis(tmp_path):
        assert_troubles(await check_storage(Settings(data_dir=tmp_path)))
        monkeypatch.setattr("sedma.store.diagnosis.info.NEARLY_FULL", 1e-9)
        findings = await check_storage(Settings(data_dir=tmp_path))
    assert_troubles(findings, ("warn", "memory", "of its machine's memory"))


@pytest.mark.parametrize(("megabytes", "verdict"), [(50, "warn"), (0, "FAIL")])
async def test_a_private_redis_needs_room(tmp_path, monkeypatch, megabytes, verdict):
    monkeypatch.setattr(disk, "free_bytes", lambda _: megabytes * disk.MEGABYTE)
    findings = await check_storage(Settings(data_dir=tmp_path))
    assert_troubles(findings, (verdict, "disk", f"{megabytes} MB are free"))


async def test_a_private_redis_needs_its_program_and_a_folder(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    findings = await check_storage(Settings(data_dir=tmp_path / "file" / "games"))
    assert_troubles(findings, ("FAIL", "Redis", "SEDMA_DATA_DIR"))
    monkeypatch.setenv("PATH", str(tmp_path))
    findings = await check_storage(Settings(data_dir=tmp_path))
    assert_troubles(findings, ("warn", "Redis", "Install redis-server"))


async def test_the_command_passes_in_local_mode_and_fails_on_a_wrong_password(
    doctor, site, tmp_path
):
    port = str(urlsplit(site).port)
    with RedisServer(tmp_path, "--appendonly", "yes", "--requirepass", "open-sesame") as redis:
        good = await doctor(PORT=port, REDIS_URL=redis.url.replace("//", "//:open-sesame@"))
        bad = await doctor(PORT=port, REDIS_URL=redis.url.replace("//", "//:shut-sesame@"))
    assert good.exit_code == 0, good.output
    assert [line.split()[0] for line in good.output.splitlines()] == ["ok"] * 11
    assert bad.exit_code == 1
    assert "Correct the password" in bad.output
    assert "sesame" not in good.output + bad.output


async def test_in_local_mode_a_server_that_is_not_up_is_only_a_warning(doctor, start_proxy):
    result = await doctor(PORT=str(urlsplit(await start_proxy({})).port))
    assert result.exit_code == 0
    assert "warn  address" in result.output


async def test_in_local_mode_a_server_that_cannot_write_fails(doctor, start_proxy):
    url = await start_proxy({"/healthz": {"status": 503, "text": "Redis is out of reach"}})
    result = await doctor(PORT=str(urlsplit(url).port))
    assert result.exit_code == 1
    assert "FAIL  address" in result.output


async def test_each_wrong_setting_gets_a_line(doctor):
    result = await doctor(PORT="eighty", SEDMA_PACE="slow")
    assert result.exit_code == 1
    assert [line.split()[:3] for line in result.output.splitlines()] == [
        ["FAIL", "settings", "PORT"],
        ["FAIL", "settings", "SEDMA_PACE"],
    ]
