from urllib.parse import parse_qs, urlsplit

import pytest

from sedma.tables.codes import spoken
from sedma.tables.rules.commands import AllowSpectators
from sedma.tables.table import Player, Setup
from tests.support.conversation import HOSTILE_NAME, code_in, reads


@pytest.mark.parametrize("updates", ["polling", "webhook"])
async def test_start_greets_by_name_with_a_button_that_opens_the_app(bot_api, start_bot, updates):
    await start_bot(updates=updates)
    greeting = await bot_api.user(1, HOSTILE_NAME).asks("/start")
    assert HOSTILE_NAME in greeting.text
    assert greeting.button("Play")["web_app"] == {"url": "https://sedma.example/"}


async def test_each_user_is_answered_in_their_language(bot_api, start_bot):
    await start_bot()
    titles = {"cs": "Jak se hraje", "sk": "Ako sa hrá", "de": "How to play", None: "How to play"}
    for user_id, (language, title) in enumerate(titles.items(), 1):
        rules = await bot_api.user(user_id, language=language).asks("/rules")
        assert rules.text.startswith(title)


@pytest.mark.parametrize("place", ["private", "group", "supergroup"])
async def test_play_seats_the_sender_and_posts_a_link_and_a_code(bot_api, start_bot, tables, place):
    bot = await start_bot()
    host = bot_api.user(5_000_000_001, HOSTILE_NAME, language="cs")
    invitation = await host.asks("/play", None if place == "private" else bot_api.group(place))
    table = await tables.load(code_in(invitation))
    assert table.phase == "waiting"
    assert (len(table.seats), table.people) == (2, [Player("5000000001", HOSTILE_NAME, "cs")])
    assert table.host == "5000000001"
    link = f"https://t.me/sedma_test_bot?startapp={table.code}"
    assert invitation.buttons[0]["url"] == bot.invitation_link(table.code) == link
    assert HOSTILE_NAME in invitation.text
    assert spoken(table.code) in invitation.text


async def test_a_private_invitation_can_be_sent_on(start_bot, jana):
    await start_bot()
    invitation = await jana.asks("/play")
    draft = parse_qs(urlsplit(invitation.button("Send")["url"]).query)
    assert draft["url"] == [invitation.button("Sit")["url"]]
    assert spoken(code_in(invitation)) in draft["text"][0]
    assert draft["url"][0] in invitation.text


async def test_with_no_main_app_an_invitation_leads_through_start(bot_api, start_bot, jana):
    bot_api.me["has_main_web_app"] = False
    await start_bot()
    invitation = await jana.asks("/play@sedma_test_bot", bot_api.group())
    code = code_in(invitation)
    assert invitation.buttons[0]["url"] == f"https://t.me/sedma_test_bot?start={code}"
    for typed in (code, spoken(code).lower()):
        answer = await bot_api.user(2, "Petr").asks(f"/start {typed}")
        assert "has a seat for you" in answer.text
        assert answer.buttons[0]["web_app"]["url"] == f"https://sedma.example/?table={code}"


async def test_a_full_table_seats_its_players_and_lets_others_watch(
    bot_api, start_bot, tables, jana
):
    await start_bot()
    table = await tables.create(
        Player(id=str(jana.id), name="Jana", language="en"), Setup(), ["easy"]
    )
    own = await jana.asks(f"/start {table.code}")
    assert own.buttons[0]["web_app"]["url"].endswith(f"?table={table.code}")
    other = await bot_api.user(2).asks(f"/start {table.code}")
    assert "is full, but you can watch" in other.text
    assert code_in(other, "Watch") == table.code
    await tables.apply(table.code, AllowSpectators(str(jana.id), False))
    other = await bot_api.user(3).asks(f"/start {table.code}")
    assert "is full. Send /play" in other.text
    assert other.buttons[0]["web_app"]["url"] == "https://sedma.example/"


@pytest.mark.timings(time_to_salt=600_000)
async def test_a_table_that_waits_for_salts_offers_no_seat(bot_api, start_bot, tables, jana):
    await start_bot()
    invitation = await jana.asks("/play", bot_api.group())
    table = await tables.join(Player("3", "Eva", salts=True), code_in(invitation))
    assert table.shuffling
    await reads(invitation, "Playing", "Eva")
    assert "is full" in (await bot_api.user(2).asks(f"/start {table.code}")).text


async def test_a_closed_table_says_so(start_bot, tables, jana):
    await start_bot()
    code = code_in(await jana.asks("/play"))
    await tables.leave(str(jana.id), code)
    assert "is closed" in (await jana.asks(f"/start {code}")).text


async def test_a_wrong_code_is_explained(start_bot, jana):
    await start_bot()
    for code in ["K7M2QX9P", "<b>", "{x}*", "ž" * 4000]:
        assert "can't find that table" in (await jana.asks(f"/start {code}")).text


async def test_in_a_group_every_command_answers_with_a_link(bot_api, start_bot, jana):
    await start_bot()
    group = bot_api.group()
    code = code_in(await jana.asks("/play", group))
    for command in ["/start", "/HELP", "/rules@sedma_test_bot", f"/start {code}"]:
        [button] = (await jana.asks(command, group)).buttons
        assert button["url"].startswith("https://t.me/sedma_test_bot?startapp")


async def test_other_text_gets_a_hint_in_private_and_silence_in_a_group(bot_api, start_bot, jana):
    bot_api.me["can_read_all_group_messages"] = True
    await start_bot()
    group = bot_api.group()
    for text in ["hello", "/dance", "/play@other_bot"]:
        jana.says(text, group)
    assert "/help" in (await jana.asks("hello")).text
    await bot_api.updates.confirmed()
    assert group.messages == []


async def test_an_answer_stays_in_its_forum_topic(bot_api, start_bot, jana):
    await start_bot()
    forum = bot_api.group("supergroup")
    assert (await jana.asks("/play", forum, message_thread_id=7, is_topic_message=True)).topic == 7
    assert (await jana.asks("/play", forum, message_thread_id=8)).topic is None


async def test_an_anonymous_admin_is_asked_to_write_as_themselves(bot_api, start_bot, jana):
    await start_bot()
    group = bot_api.group("supergroup")
    for command in ("/play", "/quick", "/forget"):
        assert "as yourself" in (await jana.asks(command, group, sender_chat=group.to_json())).text


async def test_the_limit_of_open_tables_is_explained(bot_api, start_bot, jana):
    await start_bot()
    assert len({code_in(await jana.asks("/play")) for _ in range(20)}) == 20
    offer = await bot_api.answer_to(jana.types_inline())
    assert offer["results"] == []
    for command in ("/play", f"/start {offer['button']['start_parameter']}", "/quick"):
        assert "too many open tables" in (await jana.asks(command)).text
