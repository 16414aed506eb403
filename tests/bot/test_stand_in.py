"""The stand-in refuses what Telegram refuses; otherwise the other tests would prove little."""

import asyncio
import time

import pytest
from aiogram import exceptions as errors
from aiogram import types
from aiogram.utils.web_app import safe_parse_webapp_init_data

from sedma.bot.client import make_client
from sedma.demo.bot_api import ApiError, BotApi, recent
from sedma.demo.bot_api.chats import MESSAGES_KEPT
from tests.support.telegram import TOKEN, sign_launch

pytestmark = pytest.mark.timings(telegram_rate_scale=1)

APP = {"web_app": {"url": "https://sedma.example/"}}
JOIN = {"callback_data": "join"}


def keyboard(button):
    return types.InlineKeyboardMarkup(inline_keyboard=[[{"text": "Go", **button}]])


def article(button, result_id="1"):
    return types.InlineQueryResultArticle(
        id=result_id,
        title="Sedma",
        input_message_content=types.InputTextMessageContent(message_text="Come"),
        reply_markup=keyboard(button),
    )


def refused(complaint):
    return pytest.raises(errors.TelegramBadRequest, match=complaint)


@pytest.fixture
async def client(bot_api):
    async with make_client(TOKEN, bot_api.url) as client:
        yield client


def test_signed_launch_data_passes_aiogram_only_with_its_token():
    signed = sign_launch(7, "Jiří + & <b>/", start_param="K7M2QX9P")
    launch = safe_parse_webapp_init_data(TOKEN, signed)
    assert (launch.user.first_name, launch.start_param) == ("Jiří + & <b>/", "K7M2QX9P")
    with pytest.raises(ValueError, match="signature"):
        safe_parse_webapp_init_data("1:other", signed)


async def test_another_token_is_unauthorized(bot_api, client):
    bot_api.token = "1:other"
    with pytest.raises(errors.TelegramUnauthorizedError):
        await client.get_me()


async def test_bad_buttons_fail_the_whole_message(bot_api, client, jana):
    jana.says("/start")
    group = bot_api.group()
    for chat, button, complaint in [
        (group, APP, "BUTTON_TYPE_INVALID"),
        (jana.chat, {"web_app": {"url": "http://sedma.example"}}, "Only HTTPS"),
        (group, {"callback_data": "ž" * 32 + "x"}, "BUTTON_DATA_INVALID"),
        (group, {"url": "nowhere"}, "BUTTON_URL_INVALID"),
        (group, {}, "text buttons"),
    ]:
        with refused(complaint):
            await client.send_message(chat.id, "x", reply_markup=keyboard(button))
        assert not chat.messages
    await client.send_message(jana.id, "x", reply_markup=keyboard(APP))
    await client.send_message(group.id, "x", reply_markup=keyboard({"callback_data": "ž" * 32}))


async def test_html_must_parse_and_fit(bot_api, client):
    group = bot_api.group()
    for text in ["<b>x", "x</b>", "<b><i>x</b></i>", "<p>x</p>", "1 < 2", "<b> </b>", "x" * 4097]:
        with refused("entities|empty|too long"):
            await client.send_message(group.id, text, parse_mode="HTML")
    await client.send_message(group.id, "<b>&lt;i&gt; &amp;amp;</b>", parse_mode="HTML")
    assert [message.text for message in group.messages] == ["<i> &amp;"]


async def test_the_bot_writes_only_where_it_is_let(bot_api, client, jana):
    with pytest.raises(errors.TelegramForbiddenError, match="can't initiate"):
        await client.send_message(jana.id, "x")
    for closes, complaint in [(jana.blocks, "blocked"), (jana.deletes_account, "deactivated")]:
        jana.allows_writing()
        await client.send_message(jana.id, "x")
        closes()
        with pytest.raises(errors.TelegramForbiddenError, match=complaint):
            await client.send_message(jana.id, "x")
    with refused("chat not found"):
        await client.send_message(404, "x")


async def test_an_upgraded_group_names_its_new_id(bot_api, client, jana):
    group = bot_api.group()
    supergroup = group.migrate(jana)
    with pytest.raises(errors.TelegramMigrateToChat) as moved:
        await client.send_message(group.id, "x")
    assert moved.value.migrate_to_chat_id == supergroup.id
    assert (await client.get_updates())[0].message.migrate_to_chat_id == supergroup.id


async def test_an_edit_must_change_something(bot_api, client):
    group = bot_api.group()
    sent = await client.send_message(group.id, "one", reply_markup=keyboard(JOIN))
    with refused("message is not modified"):
        await sent.edit_text("one", reply_markup=keyboard(JOIN))
    await sent.edit_text("two")
    assert (group.messages[0].text, group.messages[0].buttons) == ("two", [])


async def test_a_press_is_answered_once_briefly_and_in_time(bot_api, client, jana):
    group = bot_api.group()
    await client.send_message(group.id, "x", reply_markup=keyboard(JOIN))
    first, second = (jana.presses(group.messages[0], "Go") for _ in range(2))
    assert [u.callback_query.data for u in await client.get_updates()] == ["join", "join"]
    with refused("TOO_LONG"):
        await client.answer_callback_query(first, "x" * 201)
    await client.answer_callback_query(first, "ok")
    assert (await bot_api.answer_to(first))["text"] == "ok"
    with refused("too old"):
        await client.answer_callback_query(first)
    bot_api.skip(151)
    with refused("too old"):
        await client.answer_callback_query(second)
    assert await client.get_updates() == []


async def test_inline_results_are_checked_and_their_messages_can_be_edited(bot_api, client, jana):
    query = jana.types_inline()
    for results, complaint in [
        ([article(APP)], "BUTTON_TYPE_INVALID"),
        ([article(JOIN, "x" * 65)], "RESULT_ID_INVALID"),
        ([article(JOIN)] * 2, "DUPLICATE"),
        ([article(JOIN, str(n)) for n in range(51)], "TOO_MUCH"),
    ]:
        with refused(complaint):
            await client.answer_inline_query(query, results)
    await client.answer_inline_query(query, [article(JOIN)])
    posted = jana.picks((await bot_api.answer_to(query))["results"][0], jana.chat, feedback=True)
    inline_id = (await client.get_updates())[-1].chosen_inline_result.inline_message_id
    assert await client.edit_message_text("Full", inline_message_id=inline_id) is True
    assert posted.text == "Full"


async def test_a_prepared_message_has_one_sender_its_chats_and_an_end(bot_api, client, jana):
    group = bot_api.group()
    with refused("BUTTON_TYPE_INVALID"):
        await client.save_prepared_inline_message(jana.id, article(APP), allow_user_chats=True)
    saved = await client.save_prepared_inline_message(
        jana.id, article(JOIN), allow_group_chats=True
    )
    assert jana.shares(saved.id, group).text == "Come"
    for user, chat in [(bot_api.user(2), group), (jana, jana.chat)]:
        with pytest.raises(ApiError, match="SEND_FAILED"):
            user.shares(saved.id, chat)
    bot_api.skip(86400)
    with pytest.raises(ApiError, match="EXPIRED"):
        jana.shares(saved.id, group)


async def test_the_profile_has_limits(client):
    with refused("BOT_COMMAND_INVALID"):
        await client.set_my_commands([types.BotCommand(command="Play", description="x")])
    with refused("SHORT_DESCRIPTION_INVALID"):
        await client.set_my_short_description("x" * 121)
    with refused("Only HTTPS"):
        await client.set_chat_menu_button(
            menu_button=types.MenuButtonWebApp(text="x", web_app={"url": "http://sedma.example"})
        )
    await client.set_my_description("Karty", language_code="cs")
    assert (await client.get_my_description(language_code="cs")).description == "Karty"


async def test_an_update_stays_until_an_offset_confirms_it(client, jana):
    number = jana.says("hello")["update_id"]
    assert len(await client.get_updates()) == len(await client.get_updates(offset=number)) == 1
    assert await client.get_updates(offset=number + 1) == await client.get_updates() == []


async def test_a_second_poller_or_a_webhook_is_a_conflict(bot_api, client):
    first = asyncio.create_task(client.get_updates(timeout=60))
    await bot_api.called("getUpdates")
    await client.get_updates()
    with pytest.raises(errors.TelegramConflictError, match="terminated by other"):
        await first
    await client.set_webhook("https://sedma.example/hook")
    assert (await client.get_webhook_info()).url == "https://sedma.example/hook"
    with pytest.raises(errors.TelegramConflictError, match="webhook is active"):
        await client.get_updates()


async def test_a_webhook_needs_https_a_known_port_and_a_plain_secret(bot_api, client):
    for url, secret, complaint in [
        ("http://sedma.example", None, "HTTPS"),
        ("https://sedma.example:8080", None, "ports"),
        ("https://sedma.example", "a:b", "secret"),
    ]:
        with refused(complaint):
            await client.set_webhook(url, secret_token=secret)


async def test_a_refused_update_holds_back_only_its_own_chat(bot_api, client, jana, monkeypatch):
    refused_update, _ = jana.says("first"), jana.says("second")
    bot_api.user(2).says("elsewhere")
    posted = []

    async def post(update):
        posted.append(update["message"]["text"])
        return 400 if update is refused_update and len(posted) < 4 else 200

    monkeypatch.setattr(bot_api.updates, "post", post)
    await client.set_webhook("https://sedma.example/hook")
    bot_api.updates.deliver_to("http://127.0.0.1")
    await bot_api.updates.confirmed()
    assert posted == ["first", "elsewhere", "first", "first", "second"]


async def test_privacy_mode_hides_what_is_not_for_the_bot(bot_api, client, jana):
    group = bot_api.group()
    group.bot_spoke_last = False
    for text in ["hello", "/play", "/play@other_bot", "/play@sedma_test_bot"]:
        jana.says(text, group)
    assert [u.message.text for u in await client.get_updates()] == ["/play@sedma_test_bot"]


async def test_flood_control_allows_a_group_twenty_messages_a_minute(bot_api, client):
    group, bot_api.flood_control = bot_api.group(), True
    clock = 0
    bot_api.now = lambda: 1_800_000_000 + clock
    for clock in range(20):
        await client.send_message(group.id, str(clock))
    clock = 30
    with pytest.raises(errors.TelegramRetryAfter) as flood:
        await client.send_message(group.id, "x")
    clock += flood.value.retry_after
    await client.send_message(group.id, "x")


async def test_failures_can_be_injected(bot_api, client):
    bot_api.fail("getMe", retry_after=5)
    bot_api.fail("getMe")
    with pytest.raises(errors.TelegramRetryAfter, match="retry after 5"):
        await client.get_me()
    with pytest.raises(errors.TelegramServerError):
        await client.get_me()
    bot_api.down = True
    with pytest.raises(errors.TelegramNetworkError):
        await client.get_me()
    bot_api.down = False
    assert (await client.get_me()).has_main_web_app


async def test_a_long_run_keeps_only_the_latest_and_still_reads_in_order(bot_api, jana):
    group, result = bot_api.group(), article(JOIN).model_dump(include={"id", "reply_markup"})
    for number in range(recent.KEPT + 1):
        jana.says("/play", group)
        jana.types_inline()
        posted = jana.picks(
            result | {"input_message_content": {"message_text": str(number)}}, group
        )
        assert await group.next_message() is posted
    assert len(group.history) == 2 * MESSAGES_KEPT
    for kept in (bot_api.updates.pending, bot_api.open_queries, bot_api.inline_messages):
        assert len(kept) == recent.KEPT


def test_ids_do_not_repeat_after_a_restart(monkeypatch):
    def run(second):
        monkeypatch.setattr(time, "time_ns", lambda: second * 10**9)
        user = BotApi(TOKEN, username="sedma_test_bot").user(1)
        updates = [user.says("hello") for _ in range(500)]
        return [(update["update_id"], update["message"]["message_id"]) for update in updates]

    last, first = run(1_800_000_000)[-1], run(1_800_000_001)[0]
    assert first[0] > last[0]
    assert first[1] > last[1]


async def test_only_what_telegram_lets_a_bot_delete_is_deleted(bot_api, client):
    jana, group = bot_api.user(1), bot_api.group()
    hers = jana.says("hello", group)["message"]["message_id"]
    new, old = [(await client.send_message(group.id, text)).message_id for text in "ab"]
    assert await client.delete_message(group.id, new)
    with refused("message to delete not found"):
        await client.delete_message(group.id, new)
    with refused("message can't be deleted"):
        await client.delete_message(group.id, hers)
    bot_api.skip(48 * 3600)
    with refused("message can't be deleted for everyone"):
        await client.delete_message(group.id, old)
    assert [message.text for message in group.history] == ["hello", "b"]


async def test_a_group_knows_its_members(bot_api, client):
    jana, petr, group = bot_api.user(1), bot_api.user(2), bot_api.group()
    jana.says("hello", group)
    members = [await client.get_chat_member(group.id, user.id) for user in (jana, petr)]
    assert [member.status for member in members] == ["member", "left"]
    with refused("user not found"):
        await client.get_chat_member(group.id, 3)


async def test_a_closed_topic_a_thread_of_replies_and_a_lost_original_are_refused(bot_api, client):
    forum = bot_api.group("supergroup")
    forum.closed_topics.add(7)
    post = await client.send_message(forum.id, "News")
    assert (await post.reply("A comment")).message_thread_id == post.message_id
    with refused("TOPIC_CLOSED"):
        await client.send_message(forum.id, "x", message_thread_id=7)
    with refused("message thread not found"):
        await client.send_message(forum.id, "x", message_thread_id=post.message_id)
    with refused("message to be replied not found"):
        await client.send_message(forum.id, "x", reply_parameters={"message_id": 1})
