import copy
import time

import pytest

from sedma.bot.messages.texts import texts_for
from sedma.matchmaking.jobs import PlaceLapsed, PlayerMatched
from sedma.tables.table import Player
from tests.matchmaking.helpers import under_way
from tests.support.conversation import HOSTILE_NAME, code_in, play_out, reads, toast
from tests.support.sockets import eventually

pytestmark = pytest.mark.usefixtures("bot")
ALERTS = ["🔔 15 min", "🔔 1 h", "🔔 3 h"]


async def test_quick_leads_to_a_finished_match_and_a_rating(bot_api, jana, open_app, services):
    assert "haven't finished" in (await jana.asks("/stats")).text
    jiri, group = bot_api.user(2, HOSTILE_NAME), bot_api.group()
    search = await jana.asks("/quick")
    assert "Jana is looking for a quick match for 2" in search.text
    waiting = copy.copy(search)
    jiri.says("/quick", group)
    ready = await jana.chat.next_message()
    assert "Your match has begun" in ready.text
    code = code_in(ready)
    assert ready.buttons[0]["web_app"]["url"] == f"https://sedma.example/?table={code}"
    await reads(search, "got a quick match")
    [call] = await eventually(lambda: [m for m in group.messages if "has begun" in m.text])
    assert call.text.startswith(HOSTILE_NAME)
    assert code_in(call) == code
    assert "Too late" in await toast(jana, waiting, "Cancel")
    await services.worker.jobs.add(code, PlayerMatched(code, Player(str(jana.id), "Jana")))
    host = await open_app(jana, code)
    view = await play_out(host, await open_app(jiri, code))
    profile = await eventually(lambda: rated(services, jana))
    stats = await jana.asks("/stats")
    won = int(view["seat"] in view["winners"])
    assert f"Matches: 1\nWins: {won}\nRating: {profile.rating}" in stats.text


async def test_a_match_is_announced_though_the_topic_of_its_search_was_closed(bot_api, jana, petr):
    forum = bot_api.group("supergroup")
    await jana.asks("/quick", forum, message_thread_id=7, is_topic_message=True)
    forum.closed_topics.add(7)
    await petr.asks("/quick")
    [call] = await eventually(lambda: [m for m in forum.messages if "has begun" in m.text])
    assert (call.topic, call.entities[0].user_id) == (None, jana.id)


@pytest.mark.timings(computers_after=2000)
async def test_an_offer_of_a_larger_table_leaves_open_whether_it_is_rated(jana, petr, services):
    await jana.asks("/start")
    await services.queue.crowd.set_alert(Player(str(jana.id), "Jana"), 15)
    await services.queue.enter(Player(str(petr.id), "Petr"), 3)
    assert "A match for 3. Whether it is rated depends" in (await jana.chat.next_message()).text


async def rated(services, user):
    profile = await services.players.profile(Player(str(user.id), user.name))
    return profile if profile.rating else None


async def test_buttons_change_and_end_the_search_in_one_message(jana, services):
    search = await jana.asks("/quick")
    labels = [button["text"] for button in search.buttons]
    assert labels == ["2 players", "3 players", "4 players", "Wait for people", "Cancel", *ALERTS]
    await toast(jana, search, "Wait for people")
    await reads(search, "people only")
    await toast(jana, search, "4 players")
    await reads(search, "for 4", "people only")
    status = await services.queue.status(str(jana.id))
    assert (status.players, status.people_only) == (4, True)
    await toast(jana, search, "Cancel")
    await reads(search, "not in the queue")
    assert await services.queue.status(str(jana.id)) is None
    await toast(jana, search, "Search again")
    await reads(search, "for 4", "people only", without=["Another size"])
    assert jana.chat.messages == [search]


async def test_only_its_owner_can_change_a_search(bot_api, jana, petr, services):
    search = await jana.asks("/quick", bot_api.group())
    for label in ("Cancel", "3 players"):
        assert "someone else's" in await toast(petr, search, label)
    assert (await services.queue.status(str(jana.id))).players == 2
    assert await services.queue.status(str(petr.id)) is None


async def test_a_new_search_retires_the_old_message(jana):
    old, new = await jana.asks("/quick"), await jana.asks("/quick 3")
    await reads(old, "search is over")
    assert old.buttons == []
    assert "for 3" in new.text


@pytest.mark.timings(search_check=1)
async def test_the_message_follows_what_is_done_in_the_app(jana, open_app):
    search = await jana.asks("/quick")
    await (await open_app(jana)).send("unqueue")
    await reads(search, "not in the queue")


async def test_a_lapsed_place_is_told(jana, services):
    search = await jana.asks("/quick")
    await services.queue.cancel(str(jana.id))
    await services.worker.jobs.add("test", PlaceLapsed(Player(str(jana.id), "Jana")))
    assert "nobody turned up" in (await jana.chat.next_message()).text
    await reads(search, "not in the queue")


async def test_a_bare_quick_takes_any_size_and_a_released_button_insists(jana, services):
    search = await jana.asks("/quick")
    assert (await services.queue.status(str(jana.id))).any_size
    command_id = search.button("Cancel")["callback_data"].rpartition(":")[2]
    jana.presses_data(search, f"queue:{jana.id}:{command_id}:3:1")
    await reads(search, "for 3", "people only", without=["Another size"])


async def test_a_quick_that_waited_hours_has_lapsed(jana, services):
    answer = await jana.asks("/quick", date=int(time.time()) - 9 * 3600)
    assert answer.text == texts_for("en").plain("too-late")
    assert await services.queue.status(str(jana.id)) is None


async def test_someone_who_has_put_the_phone_away_is_asked_first(jana, petr, services):
    await jana.asks("/start")
    player = Player(str(jana.id), "Jana")
    await services.queue.enter(player, 2, people_only=True, asked_at=0)
    await petr.asks("/quick")
    assert "An opponent has turned up" in (await jana.chat.next_message()).text
    assert await services.tables.open_tables(player.id) == []


@pytest.mark.timings(computers_after=1000, search_check=20)
async def test_an_alert_calls_a_closed_app_to_a_finished_match(jana, petr, open_app):
    search = await jana.asks("/quick")
    await toast(jana, search, "Cancel")
    await reads(search, "not in the queue")
    assert "1 h" in await toast(jana, search, "🔔 1 h")
    await eventually(lambda: search.buttons[-1]["text"] == "🔕 Stop calling me")
    waiting = await petr.asks("/quick")
    call = await jana.chat.next_message()
    assert "Petr is looking for a quick match" in call.text
    await reads(waiting, "asking someone")
    code = code_in(call)
    view = await play_out(await open_app(jana, code), await open_app(petr, code))
    assert view["rated"]


async def test_a_search_asks_before_it_resigns_a_match(jana, petr, services):
    await jana.asks("/quick")
    await petr.asks("/quick")
    player_id = str(jana.id)
    [table] = await eventually(lambda: services.tables.open_tables(player_id))
    await under_way(services.tables, table.code)
    await services.tables.leave(player_id, table.code)
    jana.says("/quick 3")
    [warning] = await eventually(lambda: [m for m in jana.chat.messages if "resigns it" in m.text])
    assert "rated" in warning.text
    assert not (await services.tables.load(table.code)).ending
    await toast(jana, warning, "Resign it and search")
    await reads(warning, "for 3")
    assert (await services.tables.load(table.code)).ending == "resigned"


async def test_a_press_that_telegram_calls_too_old_starts_no_search(jana, services):
    search = await jana.asks("/quick")
    await toast(jana, search, "Cancel")
    await reads(search, "not in the queue")
    jana.presses(search, "Search again")
    jana.api.open_queries.clear()
    assert (await jana.chat.next_message()).text == texts_for("en").plain("too-late")
    assert await services.queue.status(str(jana.id)) is None
