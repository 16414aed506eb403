"""An owner's first evening, from `sedma setup` to a match over HTTPS through the shipped proxy."""

import asyncio
import ssl
import subprocess
from types import SimpleNamespace

import aiohttp
from click.testing import CliRunner
from dotenv import dotenv_values

from sedma.cli import main
from sedma.runtime.settings import Settings
from tests.support.bot_api import until
from tests.support.caddy import running_caddy
from tests.support.redis.server import free_port
from tests.support.server import SEDMA, clean_environment
from tests.support.sockets import eventually


async def test_setup_leads_to_a_clean_doctor_and_a_match_over_https(
    bot_api, make_server, devices, http, tmp_path, monkeypatch
):
    # It gets the rest from .env, and runs a private Redis.
    server = make_server(REDIS_URL=None, SEDMA_TELEGRAM_API=bot_api.url)
    https_port = free_port()
    bot_api.updates.ports.add(https_port)

    monkeypatch.chdir(server.folder)
    unset = {field.validation_alias: None for field in Settings.model_fields.values()}
    setup = await asyncio.to_thread(
        CliRunner().invoke,
        main,
        f"setup --token {bot_api.token} --host 127.0.0.1:{https_port} --updates webhook "
        "--owners 1 --contact owner@example.com",
        env=unset | {"SEDMA_TELEGRAM_API": bot_api.url},
    )
    assert setup.exit_code == 0, setup.output
    url = dotenv_values(".env")["SEDMA_PUBLIC_URL"]

    with running_caddy(tmp_path, url, f"127.0.0.1:{server.port}") as caddy:
        await server.start()
        await until(caddy.authority.exists)
        trust = ssl.create_default_context(cafile=caddy.authority)
        await eventually(lambda: is_healthy(http, url, trust))

        bot_api.updates.deliver_to(url, trust)
        jana = bot_api.user(1, "Jana")
        await jana.asks("/start")
        assert bot_api.updates.webhook_url == f"{url}/telegram/webhook"
        assert set(await until(lambda: bot_api.updates.statuses)) == {200}

        await until(lambda: None in bot_api.menu_buttons)
        checkup = asyncio.create_task(doctor(server, caddy.authority))

        # The doctor and the stand-in check the certificate. Chromium has a store of its own.
        profile = await devices.profile(ignore_https_errors=True)
        phone = await devices.phone(SimpleNamespace(url=url), jana.launch_data(), profile)
        await phone.open_table(computers=1)
        await phone.play_to_the_end()
        assert [socket.url for socket in phone.sockets] == [f"wss://127.0.0.1:{https_port}/ws"]
        await profile.close()

        report = await checkup
        assert {line.split()[0] for line in report.splitlines()} == {"ok"}, report
        assert f"It leads to {url}/telegram/webhook" in report

        assert await server.stop() == 0
        await fail_a_webhook_call(bot_api, server.port)
        await until(lambda: '"status":502' in caddy.log.read_text())
        assert bot_api.updates.secret not in caddy.log.read_text()
        assert "remote_ip" not in caddy.log.read_text()


async def fail_a_webhook_call(bot_api, port):
    """Caddy holds the call while nothing listens, so something must hang up on it."""
    async with await asyncio.start_server(lambda _, writer: writer.close(), "127.0.0.1", port):
        assert await bot_api.updates.post({"update_id": 0}) == 502


async def is_healthy(http, url, trust):
    try:
        async with http.get(f"{url}/healthz", ssl=trust) as response:
            return response.status == 200
    except aiohttp.ClientError:  # Caddy is still making its certificate.
        return False


async def doctor(server, authority):
    done = await asyncio.to_thread(
        subprocess.run,
        [*SEDMA, "doctor"],
        cwd=server.folder,
        env=clean_environment(**server.settings, SSL_CERT_FILE=authority),
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout
