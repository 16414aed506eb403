"""/play as a reply or with a mention."""

import pytest

from sedma.bot.messages.texts import texts_for
from sedma.demo.bot_api.formatting import Entity
from tests.support.conversation import code_in, play_out, reads, shorten, toast
from tests.support.sockets import Client

pytestmark = pytest.mark.usefixtures("bot")

CHANNEL = {"id": -1009, "type": "channel", "title": "News"}
OTHER_BOT = {"id": 77, "is_bot": True, "first_name": "Dice"}


@pytest.fixture
def petr(bot_api):
    return bot_api.user(5_000_000_002, "Petr", username="Petr_K")


@pytest.fixture
def group(bot_api):
    return bot_api.group("supergroup")


def said_by(user, chat):
    """A message that privacy mode keeps from the bot."""
    user.writes("Sedmu?", chat)
    return chat.history[-1]


async def kept(tables, message):
    table = await tables.find(code_in(message))
    return table.setup.players, [each.player.name for each in table.kept]


def mention_of(user):
    return [Entity("text_mention", 6, 6 + len(user.name), user_id=user.id)]


async def test_a_reply_challenges_and_leads_to_a_match_that_the_group_counts(
    jana, petr, group, tables, open_app
):
    original = said_by(petr, group)
    message = await jana.asks("/play", group, reply_to=original)
    assert await kept(tables, message) == (2, ["Petr"])
    call = await group.next_message()
    assert [entity.user_id for entity in call.entities if entity.user_id] == [petr.id]
    again = await jana.asks("/play", group, reply_to=original)
    assert "already has a table" in again.text
    assert code_in(again) == code_in(message)
    host = await open_app(jana, code_in(message))
    await shorten(host)
    await play_out(host, await open_app(petr, code_in(call)))
    await reads(message, "🏆")


async def test_mentions_challenge_those_known_to_be_in_the_group(
    bot_api, jana, petr, group, tables
):
    eva = bot_api.user(3, "Eva")
    said_by(eva, group)
    await petr.asks("/help", group)
    message = await jana.asks("/play Eva 🂡 @petr_k 4", group, marked=mention_of(eva))
    assert await kept(tables, message) == (4, ["Eva", "Petr"])


async def test_a_username_is_known_from_the_app_too(jana, petr, group, tables, site, http):
    said_by(petr, group)
    assert "don't know @petr_k" in (await jana.asks("/play @petr_k", group)).text
    await (await Client.connect(http, site)).hello(petr.launch_data())
    assert await kept(tables, await jana.asks("/play @petr_k", group)) == (2, ["Petr"])


async def test_a_stranger_is_as_unknown_as_nobody(jana, petr, group, tables):
    unknown = (await jana.asks("/play @petr_k", group)).text
    await petr.asks("/help")
    for chat in (group, jana.chat):
        assert (await jana.asks("/play @petr_k", chat)).text == unknown
        assert (
            "don't know Petr" in (await jana.asks("/play Petr", chat, marked=mention_of(petr))).text
        )
    assert await tables.open_tables(str(jana.id)) == []
    for user in (jana, petr):
        await user.asks("/help", group)
    assert await kept(tables, await jana.asks("/play @petr_k")) == (2, ["Petr"])
    assert "Jana" in (await petr.chat.next_message()).text


async def test_forgetting_makes_a_username_unknown(jana, petr, group):
    await petr.asks("/help", group)
    await toast(petr, await petr.asks("/forget"), "Delete")
    assert "don't know" in (await jana.asks("/play @petr_k", group)).text


async def test_what_cannot_be_challenged_is_explained_and_opens_nothing(jana, petr, group, tables):
    original = said_by(petr, group).to_json()
    await petr.asks("/help", group)
    for text, replied, words in [
        ("/play", said_by(jana, group).to_json(), "yourself"),
        ("/play", original | {"from": OTHER_BOT}, "Only a person"),
        ("/play", original | {"sender_chat": CHANNEL}, "Only a person"),
        ("/play @dice_bot", None, "Only a person"),
        ("/play @petr_k @nobody_here", None, "don't know @nobody_here"),
        ("/play @one_1 @two_2 @three @four_4", None, "table for 4"),
    ]:
        assert words in (await jana.asks(text, group, reply_to_message=replied)).text
    late = await jana.asks("/play @petr_k", group, date=original["date"] - 3600)
    assert late.text == texts_for("en").html("too-late")
    assert await tables.open_tables(str(jana.id)) == []


async def test_an_implicit_reply_or_one_to_the_bot_opens_an_ordinary_table(
    bot_api, jana, petr, group, tables
):
    root = said_by(petr, group).to_json()
    topic = {"is_topic_message": True, "message_thread_id": root["message_id"]}
    opened = {"forum_topic_created": {"name": "Karty", "icon_color": 1}}
    post = {"sender_chat": CHANNEL, "is_automatic_forward": True}
    for text, fields in [
        ("/play", topic | {"reply_to_message": root | opened}),
        ("/play", topic | {"reply_to_message": root}),
        ("/play", {"reply_to_message": root | post}),
        ("/play", {"reply_to": await jana.asks("/help", group)}),
        (f"/play @{bot_api.me['username']}", {}),
    ]:
        assert await kept(tables, await jana.asks(text, group, **fields)) == (2, [])
