"""The chat page's backend, through its socket. The test itself plays the bot."""

import asyncio
import itertools
from types import SimpleNamespace
from urllib.parse import parse_qs

import aiohttp
import pytest
from aiogram import types
from aiogram.utils.web_app import safe_parse_webapp_init_data
from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer

from sedma.bot.client import make_client
from sedma.demo.chat import Limits, mount_chat, routes
from sedma.demo.people import BOT_ID, add_people
from tests.support.telegram import TOKEN

APP = "https://sedma.invalid"
LINK = "https://t.me/sedma_test_bot"


class Page:
    def __init__(self, socket):
        self.socket, self.state, self._ids = socket, None, itertools.count()

    async def receive(self):
        message = await self.socket.receive_json(timeout=10)
        if message["type"] == "state":
            self.state = message
        return message

    async def send(self, kind, user, **fields):
        number = next(self._ids)
        await self.socket.send_json({"type": kind, "id": number, "person": user.id, **fields})
        return number

    async def answer(self, number=None):
        while (message := await self.receive())["type"] == "state" or message.get("id") != number:
            pass
        return message

    async def ask(self, kind, user, **fields):
        return await self.answer(await self.send(kind, user, **fields))

    async def refusal(self, kind, user, **fields):
        return (await self.ask(kind, user, **fields)).get("reason")

    async def sees(self, condition):
        while not condition():
            await self.receive()

    def messages(self, chat):
        return next(each for each in self.state["chats"] if each["id"] == chat.id)["messages"]

    def person(self, user):
        return next(each for each in self.state["people"] if each["id"] == user.id)


@pytest.fixture
def limits():
    return {}


@pytest.fixture
async def chat(bot_api, limits):
    people, site, switched = add_people(bot_api), web.Application(), []
    mount_chat(
        site,
        bot_api,
        people,
        public_url=APP,
        on_self_play=lambda user, on: switched.append((user.name, on)),
        limits=Limits(**limits),
    )
    async with TestClient(TestServer(site)) as http, make_client(TOKEN, bot_api.url) as bot:
        offset = None

        async def heard(wait=0):
            nonlocal offset
            updates = await bot.get_updates(offset=offset, timeout=wait)
            offset = updates[-1].update_id + 1 if updates else offset
            return updates

        async def open_page():
            page = Page(await http.ws_connect("/chat/ws"))
            await page.receive()
            return page

        jana, petr, zuzana, matus = people.users.values()
        yield SimpleNamespace(
            jana=jana,
            petr=petr,
            zuzana=zuzana,
            matus=matus,
            group=people.group,
            http=http,
            bot=bot,
            heard=heard,
            switched=switched,
            greetings=await heard(),
            open_page=open_page,
            page=await open_page(),
        )


def keyboard(*buttons):
    rows = [[{"text": "Go", **button}] for button in buttons]
    return types.InlineKeyboardMarkup(inline_keyboard=rows)


def article():
    return types.InlineQueryResultArticle(
        id="two",
        title="Sedma",
        input_message_content={"message_text": "<b>Come</b>", "parse_mode": "HTML"},
        reply_markup=keyboard({"callback_data": "join"}),
    )


def spans(message):
    return [{name: value for name, value in span.items() if value} for span in message["spans"]]


async def test_nobody_in_the_demo_can_be_real_and_one_has_never_started_the_bot(chat):
    state = chat.page.state
    for number in [BOT_ID, *(each["id"] for each in state["people"] + state["chats"])]:
        assert 2**52 < abs(number) < 2**53
    assert [each["started"] for each in state["people"]] == [True, True, True, False]
    assert [each["may_write"] for each in state["people"]] == [True, True, True, False]
    languages = [update.message.from_user.language_code for update in chat.greetings]
    assert languages == ["en", "cs", "sk"]
    assert state["chats"][0]["members"] == [each["id"] for each in state["people"]]


async def test_every_page_sees_a_message_and_its_edit_as_plain_runs_of_text(chat):
    other = await chat.open_page()
    html = (
        f' 🂡 <b>&lt;img&gt; <a href="tg://user?id={chat.petr.id}">Petr</a></b> /play '
        '<code>/no</code><a href="https://t.me/x?a=1&amp;b=2">there</a> t.me/y. '
    )
    buttons = keyboard({"callback_data": "a"}, {"url": LINK}, {"copy_text": {"text": "K7"}})
    sent = await chat.bot.send_message(chat.group.id, html, parse_mode="HTML", reply_markup=buttons)
    await other.sees(lambda: other.messages(chat.group))
    [message] = other.messages(chat.group)
    assert spans(message) == [
        {"text": "🂡 "},
        {"text": "<img> ", "styles": ["bold"]},
        {"text": "Petr", "styles": ["bold"], "person": chat.petr.id},
        {"text": " "},
        {"text": "/play", "command": "/play"},
        {"text": " "},
        {"text": "/no", "styles": ["code"]},
        {"text": "there", "url": "https://t.me/x?a=1&b=2"},
        {"text": " "},
        {"text": "t.me/y", "url": "https://t.me/y"},
        {"text": "."},
    ]
    assert [row[0]["kind"] for row in message["buttons"]] == ["callback", "url", "copy"]
    assert (message["sender"], message["edited"]) == (other.state["bot"]["id"], False)

    await sent.edit_text("<b>Full</b>", parse_mode=None)
    for page in (chat.page, other):
        await page.sees(lambda page=page: any(m["edited"] for m in page.messages(chat.group)))
        [edited] = page.messages(chat.group)
        assert (edited["id"], edited["buttons"]) == (message["id"], [])
        assert spans(edited) == [{"text": "<b>Full</b>"}]


async def test_a_reply_and_its_mentions_reach_the_bot_and_small_talk_does_not(chat):
    page, group = chat.page, chat.group
    await page.ask("say", chat.petr, chat=group.id, text="<b>ahoj</b>")
    [hello] = page.messages(group)
    assert spans(hello) == [{"text": "<b>ahoj</b>"}]
    assert await chat.heard() == []

    text = " /play 🂡 Matúš @Zuzana_demo"
    mention = {"offset": 10, "length": 5, "person": chat.matus.id}
    await page.ask(
        "say", chat.jana, chat=group.id, text=text, reply_to=hello["id"], mentions=[mention]
    )
    [update] = await chat.heard()
    said = update.message
    assert said.reply_to_message.from_user.id == chat.petr.id
    assert [(e.type, e.extract_from(said.text), e.user and e.user.id) for e in said.entities] == [
        ("bot_command", "/play", None),
        ("text_mention", "Matúš", chat.matus.id),
        ("mention", "@Zuzana_demo", None),
    ]
    shown = page.messages(group)[-1]
    assert shown["reply_to"] == hello["id"]
    assert [s["person"] for s in shown["spans"] if s["person"]] == [chat.matus.id, chat.zuzana.id]

    question = await chat.bot.send_message(group.id, "Who?")
    await page.ask("say", chat.petr, chat=group.id, text="me", reply_to=question.message_id)
    assert [update.message.text for update in await chat.heard()] == ["me"]


async def test_a_press_waits_for_the_bot_and_holds_up_nothing_else(chat):
    page, markup = chat.page, keyboard({"callback_data": "join"})
    sent = await chat.bot.send_message(chat.group.id, "x", reply_markup=markup)
    where = {"chat": chat.group.id, "message": sent.message_id}
    press = await page.send("press", chat.petr, data="join", **where)
    assert await page.refusal("press", chat.petr, data="leave", **where) == "not_found"
    [update] = await chat.heard()
    assert (update.callback_query.from_user.id, update.callback_query.data) == (
        chat.petr.id,
        "join",
    )
    await update.callback_query.answer("Full", show_alert=True)
    answer = await page.answer(press)
    assert (answer["text"], answer["alert"]) == ("Full", True)


@pytest.mark.parametrize("limits", [{"answer_seconds": 0}])
async def test_a_silent_bot_is_reported(chat):
    reason = await chat.page.refusal("inline_query", chat.jana, chat=chat.group.id, query="")
    assert reason == "no_answer"


async def test_an_inline_result_is_posted_by_whoever_was_offered_it(chat):
    page, group = chat.page, chat.group
    asked = await page.send("inline_query", chat.jana, chat=group.id, query="2")
    [update] = await chat.heard(wait=10)
    button = types.InlineQueryResultsButton(text="Why?", start_parameter="why")
    await update.inline_query.answer([article()], button=button)
    offer = await page.answer(asked)
    assert spans(offer["results"][0]) == [{"text": "Come", "styles": ["bold"]}]
    assert offer["button"] == {"text": "Why?", "kind": "url", "value": f"{LINK}?start=why"}

    pick = {"chat": group.id, "query_id": offer["query_id"]}
    assert await page.refusal("pick", chat.petr, result="two", **pick) == "not_found"
    assert await page.refusal("pick", chat.jana, result="three", **pick) == "not_found"
    await page.ask("pick", chat.jana, result="two", **pick)
    [posted] = page.messages(group)
    assert (posted["sender"], posted["via_bot"]) == (chat.jana.id, True)
    [update] = await chat.heard()
    assert update.chosen_inline_result.query == "2"


async def test_a_prepared_message_goes_only_where_and_while_it_may(chat, bot_api):
    page, jana, group = chat.page, chat.jana, chat.group
    saved = await chat.bot.save_prepared_inline_message(
        jana.id, article(), allow_user_chats=True, allow_group_chats=True
    )
    assert (await page.ask("read_prepared", jana, prepared=saved.id))["chats"] == [group.id]
    assert await page.refusal("read_prepared", chat.petr, prepared=saved.id) == "not_found"
    assert await page.refusal("share", jana, prepared=saved.id, chat=jana.id) == "not_allowed"
    await page.ask("share", jana, prepared=saved.id, chat=group.id)
    bot_api.skip(86400)
    assert await page.refusal("share", jana, prepared=saved.id, chat=group.id) == "expired"
    assert [message["via_bot"] for message in page.messages(group)] == [True]


async def test_each_way_into_the_app_signs_what_telegram_would(chat):
    async def launch(user, where, source, url=""):
        answer = await chat.page.ask("launch", user, chat=where.id, source=source, url=url)
        return answer["path"], safe_parse_webapp_init_data(TOKEN, answer["init_data"])

    path, data = await launch(chat.matus, chat.group, "link", f"{LINK}?startapp=K7")
    assert (path, data.start_param, data.chat_type) == ("/?tgWebAppStartParam=K7", "K7", "group")
    assert (data.user.id, data.user.first_name) == (chat.matus.id, "Matúš")
    assert not data.user.allows_write_to_pm
    assert not data.query_id
    assert str(-chat.group.id) not in data.chat_instance

    jana = chat.jana
    path, data = await launch(jana, jana.chat, "link", f"{LINK}?startapp")
    assert (path, data.start_param, data.chat_type) == ("/", None, "sender")
    path, data = await launch(jana, jana.chat, "web_app", f"{APP}//?table=K7")
    assert (path, data.start_param, data.chat_type) == ("/?table=K7", None, None)
    assert data.query_id
    assert data.user.allows_write_to_pm

    assert await chat.page.refusal("launch", jana, chat=jana.id, source="menu") == "not_found"
    menu = types.MenuButtonWebApp(text="Play", web_app={"url": f"{APP}/"})
    await chat.bot.set_chat_menu_button(menu_button=menu)
    await chat.bot.set_chat_menu_button(jana.id, types.MenuButtonDefault())
    assert (await launch(jana, jana.chat, "menu"))[0] == "/"


async def test_other_links_open_a_chat_or_a_draft_and_none_leads_out(chat):
    async def follow(url, source="link", where=chat.jana.chat):
        return await chat.page.ask("launch", chat.jana, chat=where.id, source=source, url=url)

    opened = await follow(f"{LINK}?start=K7", where=chat.group)
    assert (opened["type"], opened["chat"], opened["text"]) == (
        "open_chat",
        chat.jana.id,
        "/start K7",
    )
    assert (await follow(f"{LINK}?start=a%20b"))["text"] is None
    assert (await follow("https://t.me/share/url?url=a%3Fb&text=c%20d"))["text"] == "a?b\nc d"
    assert (await follow(f"{APP}//privacy?lang=cs"))["path"] == "/privacy?lang=cs"
    for url in ["https://t.me/other_bot?startapp=K7", "https://sedma.example/", "javascript:1", ""]:
        for source in ("link", "web_app"):
            assert (await follow(url, source))["reason"] == "outside"
    assert (await follow("https://["))["reason"] == "bad_message"
    assert (await follow(f"{APP}/", "web_app", chat.group))["reason"] == "not_allowed"


async def test_write_access_and_blocking_decide_where_the_bot_may_write(chat):
    page, matus = chat.page, chat.matus

    def standing():
        return [page.person(matus)[name] for name in ("started", "may_write", "blocked")]

    assert await page.refusal("block", matus, blocked=True) == "not_allowed"
    await page.ask("block", matus, blocked=False)
    assert standing() == [False, False, False]
    for _ in range(2):
        await page.ask("allow_writing", matus)
    assert standing() == [False, True, False]
    assert [each["service"] for each in page.messages(matus.chat)] == ["write_access_allowed"]

    await page.ask("block", matus, blocked=True)
    assert await page.refusal("say", matus, chat=matus.id, text="/start") == "blocked"
    assert await page.refusal("allow_writing", matus) == "blocked"
    assert await page.refusal("say", matus, chat=chat.group.id, text="hi") is None
    assert standing() == [False, False, True]

    await page.ask("block", matus, blocked=False)
    await page.ask("say", matus, chat=matus.id, text="/start")
    assert standing() == [True, True, False]
    kinds = [update.event_type for update in await chat.heard()]
    assert kinds == ["message", "my_chat_member", "my_chat_member", "message"]


async def test_a_language_picks_the_commands_and_goes_into_updates_and_launches(chat):
    page, jana = chat.page, chat.jana
    for code, words in [(None, "Play"), ("cs", "Hrát")]:
        command = types.BotCommand(command="play", description=words)
        await chat.bot.set_my_commands([command], language_code=code)
    for language, words in [("cs", "Hrát"), ("de", "Play")]:
        await page.ask("set_language", jana, language=language)
        assert page.person(jana)["commands"] == [{"command": "play", "description": words}]
    await page.ask("say", jana, chat=jana.id, text="hallo")
    assert (await chat.heard())[0].message.from_user.language_code == "de"
    assert '"language_code":"de"' in parse_qs(jana.launch_data())["user"][0]


async def test_self_play_is_switched_once_and_ends_when_the_visitor_takes_over(chat):
    page, petr = chat.page, chat.petr
    for _ in range(2):
        await page.ask("self_play", petr, on=True)
    assert page.person(petr)["self_playing"]
    await page.ask("launch", petr, chat=petr.id, source="link", url=f"{LINK}?startapp")
    assert not page.person(petr)["self_playing"]
    assert chat.switched == [("Petr", True), ("Petr", False)]


async def test_regulars_come_one_at_a_time_until_all_are_there(chat):
    page = chat.page
    for left in (3, 2, 1, 0):
        await page.ask("bring_regular", chat.petr)
        assert (page.state["yet_to_come"], len(page.state["people"])) == (left, 8 - left)
    assert await page.refusal("bring_regular", chat.petr) == "not_allowed"
    assert chat.switched == [(name, True) for name in ("Ondřej", "Katka", "Radek", "Lucie")]
    assert page.state["chats"][0]["members"] == [each["id"] for each in page.state["people"]]


async def test_bad_requests_are_refused_and_change_nothing(chat):
    page, before = chat.page, chat.page.state
    jana = chat.jana

    def mention(offset, length, person=jana.id):
        return {"mentions": [{"offset": offset, "length": length, "person": person}]}

    for fields, reason in [
        ({"text": " \n"}, "bad_message"),
        ({"text": "🂡" * 2049}, "bad_message"),
        ({"text": "x" * 100_000}, "bad_message"),
        ({"text": "\ud800"}, "bad_message"),
        ({"text": 7}, "bad_message"),
        (mention(1, 2), "bad_message"),
        (mention(2, 9), "bad_message"),
        (mention(2, 1, person=1), "not_found"),
        ({"person": 1}, "not_found"),
        ({"chat": chat.petr.id}, "not_found"),
        ({"reply_to": chat.petr.chat.history[0].id}, "not_found"),
    ]:
        await page.send("say", jana, **{"chat": jana.id, "text": "🂡 hi"} | fields)
        assert (await page.receive())["reason"] == reason, fields
    for frame in ["", "[" * 50_000, '{"type":"nothing"}']:
        await page.socket.send_str(frame)
        assert (await page.receive())["reason"] == "bad_message"
    await page.socket.send_bytes(b"{}")
    assert (await page.receive())["reason"] == "bad_message"
    assert (await chat.open_page()).state == before
    assert await page.refusal("say", jana, chat=jana.id, text="x" * 4096) is None


@pytest.mark.parametrize(
    "limits", [{"burst": 3, "per_second": 0.001, "sockets": 2, "messages_shown": 2}]
)
async def test_rate_size_history_and_open_pages_have_limits(chat):
    page, group = chat.page, chat.group
    reasons = [await page.refusal("say", chat.jana, chat=group.id, text=text) for text in "abcd"]
    assert reasons == [None, None, None, "rate_limited"]
    assert [message["spans"][0]["text"] for message in page.messages(group)] == ["b", "c"]

    second = await chat.open_page()
    with pytest.raises(aiohttp.WSServerHandshakeError, match="503"):
        await chat.open_page()
    await second.socket.send_str("x" * (Limits().frame_bytes + 1))
    assert (await second.socket.receive()).type is not aiohttp.WSMsgType.TEXT
    assert second.socket.closed


async def test_only_the_pages_own_origin_opens_the_socket(chat):
    own = str(chat.http.make_url("").origin())
    for origin in ["https://sedma.example", "http://127.0.0.1:1", "null", f"{own}.sedma.example"]:
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await chat.http.ws_connect("/chat/ws", origin=origin)
    socket = await chat.http.ws_connect("/chat/ws", origin=own)
    assert (await socket.receive_json())["type"] == "state"


async def test_the_page_may_frame_only_this_server(chat, tmp_path, monkeypatch):
    monkeypatch.setattr(routes, "STATIC", tmp_path)
    (tmp_path / "assets").mkdir()
    (tmp_path / "index.html").write_text("page")
    (tmp_path / "assets/chat.js").write_text("code")
    page = await chat.http.get("/chat/")
    assert await page.text() == "page"
    policy = page.headers["Content-Security-Policy"].split("; ")
    assert {"default-src 'self'", "frame-src 'self'", "frame-ancestors 'none'"} <= set(policy)
    assert await (await chat.http.get("/chat/assets/chat.js")).text() == "code"
    for name in ("other.js", "..%2Findex.html"):
        assert (await chat.http.get(f"/chat/assets/{name}")).status == 404


async def test_open_pages_are_told_when_the_server_stops(chat):
    closing, _ = await asyncio.gather(chat.page.socket.receive(), chat.http.server.close())
    assert closing.data == aiohttp.WSCloseCode.GOING_AWAY
