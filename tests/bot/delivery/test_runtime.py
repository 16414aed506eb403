import asyncio
import traceback

import pytest
from aiogram.exceptions import TelegramAPIError
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from structlog.testing import capture_logs

from sedma.bot.client import make_client
from sedma.bot.messages.texts import texts_for
from sedma.runtime.errors import SetupError
from sedma.store.keys import key
from sedma.store.lease import Lease
from tests.support.bot_api import until
from tests.support.telegram import TOKEN

SECRET = TOKEN.partition(":")[2]


async def test_the_bot_sets_its_menu_button_commands_and_descriptions(bot_api, start_bot):
    bot_api.fail("setMyCommands")
    await start_bot()
    await until(lambda: "web_app" in bot_api.menu_buttons[None])
    assert [command["command"] for command in bot_api.commands["default", "cs"]] == [
        *("start", "play", "evening", "quick", "daily", "rules", "stats"),
        *("settings", "help", "privacy", "forget"),
    ]
    for field in ("description", "short_description"):
        assert len({bot_api.profile[field, language] for language in ("cs", "sk", "")}) == 3
    assert bot_api.menu_buttons[None]["web_app"] == {"url": "https://sedma.example/"}
    assert {language: commands[5] for (_, language), commands in bot_api.commands.items()} == {
        "cs": {"command": "rules", "description": "Jak se hraje"},
        "sk": {"command": "rules", "description": "Ako sa hrá"},
        "": {"command": "rules", "description": "How to play"},
    }


async def test_start_puts_the_menu_button_in_the_users_language(bot_api, start_bot):
    await start_bot()
    for number, language in enumerate(("cs", "sk", "en"), 1):
        bot_api.user(number, language=language).says("/start")
    await until(lambda: len(bot_api.menu_buttons) == 4)
    labels = [bot_api.menu_buttons[chat].get("text") for chat in (1, 2, 3)]
    assert labels == [*(texts_for(code).plain("menu-button") for code in ("cs", "sk")), None]


async def test_a_restart_while_telegram_is_down_still_has_links(bot_api, start_bot):
    await (await start_bot()).stop()
    bot_api.down = True
    bot = await start_bot()
    assert bot.invitation_link("K7M2QX9P") == "https://t.me/sedma_test_bot?startapp=K7M2QX9P"


@pytest.mark.timings(lease_seconds=600)
async def test_one_worker_polls_and_another_takes_over_when_it_stops(bot_api, start_bot, jana):
    first = await start_bot()
    await bot_api.called("getUpdates")
    await start_bot()
    await jana.asks("/help")
    await bot_api.updates.confirmed()
    assert 409 not in [call.status for call in bot_api.calls]
    await first.stop()
    assert "Hello" in (await jana.asks("/start")).text


async def test_a_dead_pollers_lease_runs_out(bot_api, start_bot, store, jana):
    began = bot_api.now()
    duty = f"polling-{bot_api.me['id']}"
    assert await Lease(store, key(duty, "lease", duty), 0.4).take()
    await start_bot()
    await jana.asks("/help")
    assert bot_api.calls_to("getUpdates")[0].at - began > 0.39


async def test_a_worker_that_loses_the_lease_gives_up_the_duty(store):
    duties = []

    async def duty():
        duties.append(asyncio.current_task())
        await store.redis.set("duty", "another")
        await asyncio.Event().wait()

    await Lease(store, "duty", 0.2).while_held(duty)
    assert duties[0].cancelled()


async def test_a_rejected_token_is_one_line_that_does_not_quote_it(bot_api, start_bot):
    bot_api.token = "1:other"
    with pytest.raises(SetupError, match=r"^Telegram rejected BOT_TOKEN.*BotFather\.$") as error:
        await start_bot()
    assert SECRET not in "".join(traceback.format_exception(error.value))


async def test_a_refused_webhook_says_what_to_change(start_bot):
    with pytest.raises(SetupError, match=r"ports 80.*SEDMA_PUBLIC_URL"):
        await start_bot(updates="webhook", public_url="https://sedma.example:8080")


async def test_the_webhook_secret_is_the_setting_or_else_derived(bot_api, start_bot):
    await start_bot(updates="webhook")
    assert bot_api.updates.webhook_url == "https://sedma.example/telegram/webhook"
    assert len(bot_api.updates.secret) == 64
    await start_bot(updates="webhook", webhook_secret="our-own")
    assert bot_api.updates.secret == "our-own"


async def test_polling_takes_over_from_a_webhook_and_keeps_what_waits(start_bot, jana):
    await (await start_bot(updates="webhook")).stop()
    jana.says("/help")
    assert (await start_bot()).routes() == []
    assert "/play" in (await jana.chat.next_message()).text


@pytest.mark.parametrize("updates", ["polling", "webhook"])
async def test_the_bot_starts_while_telegram_is_down_and_catches_up(
    bot_api, start_bot, jana, updates
):
    bot_api.down = True
    bot = await start_bot(updates=updates)
    assert bot.invitation_link("K7M2QX9P") is None
    bot_api.down = False
    await jana.asks("/start")
    assert bot.invitation_link("K7M2QX9P") == "https://t.me/sedma_test_bot?startapp=K7M2QX9P"


@pytest.mark.timings(bot_start_seconds=0.05)
async def test_a_silent_telegram_does_not_hold_up_the_start(bot_api, start_bot, jana):
    gate = bot_api.hold("getMe")
    await start_bot()
    gate.set()
    assert "Hello" in (await jana.asks("/start")).text


async def test_a_second_poller_is_reported_and_polling_goes_on(bot_api, start_bot, jana):
    await start_bot()
    await bot_api.called("getUpdates")
    with capture_logs() as logs:
        await bot_api.updates.get({})
        await until(lambda: any("Conflict" in line.get("error", "") for line in logs))
    assert any("Another server" in line["event"] for line in logs)
    assert "Hello" in (await jana.asks("/start")).text


async def test_stopping_lets_a_reply_in_hand_finish(bot_api, start_bot, jana):
    bot = await start_bot()
    gate = bot_api.hold("sendMessage")
    jana.says("/help")
    await bot_api.called("sendMessage")
    asyncio.get_running_loop().call_soon(gate.set)
    await bot.stop()
    await start_bot()
    await bot_api.updates.confirmed()
    await jana.chat.next_message()
    assert "Hello" in (await jana.asks("/start")).text
    assert len(bot_api.calls_to("sendMessage")) == 2


@pytest.mark.parametrize(
    "answer",
    [
        lambda path: web.Response(status=404, text=f"<h1>No {path} here</h1>"),
        lambda path: web.json_response({"ok": False, "description": path}, status=502),
        lambda path: web.json_response({"ok": False}, status=500),
        lambda path: web.Response(status=307, headers={"Location": path}),
    ],
    ids=["page", "description", "nothing", "redirect loop"],
)
async def test_no_error_quotes_the_token_whatever_a_proxy_answers(answer):
    async def proxy(request):
        return answer(request.path)

    async with RawTestServer(proxy) as server, make_client(TOKEN, str(server.make_url(""))) as bot:
        with pytest.raises(TelegramAPIError) as error:
            await bot.get_me()
    assert SECRET not in repr(error.value) + "".join(traceback.format_exception(error.value))
