"""What people must find after an upgrade: a check for each part of a snapshot's `expect`."""

import asyncio
import json
import re

from tests.formats import evenings, moderation
from tests.formats.owner import banner_still_shows, errors_are_counted_on, totals_are_kept
from tests.formats.world import answer, name_of, polled, told
from tests.release.patterns import breaks
from tests.support.conversation import code_in, play_out, reads, toast
from tests.support.sockets import eventually


async def check_everything(world, expect):
    """The checks of a stage run side by side, since each mostly waits for Telegram's rates."""
    assert set(expect) <= {name for stage in STAGES for name in stage}
    for stage in STAGES:
        async with asyncio.TaskGroup() as checks:
            for name in stage.keys() & expect.keys():
                checks.create_task(stage[name](world, expect[name], expect))


async def resume(world, views):
    clients = []
    for player, was in views.items():
        client = await world.app(player)
        assert (was["table"] in client.welcome["tables"]) == (was["phase"] == "playing")
        assert breaks(was, await answer(client, "table", "join", table=was["table"])) == []
        clients.append(client)
    return clients


async def finished_table_shows_its_result(world, views, _):
    await resume(world, views)


async def open_tables_play_on(world, tables, _):
    assert [len(views) for views in tables] == [2, 3, 4]
    for views in tables:
        await play_out(*await resume(world, views))


async def ended_match_is_counted(world, code, expect):
    was = expect["profile"]
    owner = await world.app(was["player"])
    profile = await polled(owner, "profile", "profile", lambda profile: profile["played"] == 2)
    pending, earlier = profile["history"]
    assert (pending["table"], earlier["table"]) == (code, was["table"])
    assert profile["rating"] == was["rating"] + pending["rating_change"]


async def leaderboard_is_kept(world, profile, _):
    top = (await answer(await world.app(profile["player"]), "leaderboard", "leaderboard"))["top"]
    assert sorted((row["name"], row["you"]) for row in top) == [("Jana", True), ("Jiří", False)]


async def waiting_message_is_sent(world, was, _):
    message = await world.user(was["chat"]).chat.next_message()
    assert message.source == was["html"]
    assert message.button(was["button"])


async def queued_player_is_matched(world, queued, _):
    """If their search is not fresh, they are asked first."""
    seeker, chat = await world.app(99), world.user(int(queued["player"])).chat
    await seeker.send("queue", players=2, people_only=True)
    call = await chat.next_message()
    await (await world.app(queued["player"])).send("join", table=code_in(call))
    view = await seeker.until("table")
    assert queued["name"] in [seat["name"] for seat in view["seats"]]


async def daily_progress_is_kept(world, was, _):
    day = await answer(await world.app(was["player"]), "daily", "daily")
    assert breaks(was["progress"], day) == []


async def ladder_match_resumes_and_counts(world, was, _):
    client = await world.app(was["player"])
    view = await answer(client, "table", "climb", players=2)
    assert view["table"] == was["table"]
    assert breaks(was["ladder"], view["ladder"]) == []
    await client.send("resign", table=was["table"])
    standing = await answer(client, "ladder", "ladder")
    assert (standing["step"], standing["best"]) == (1, 3)


async def replays_outlast_their_table(world, was, expect):
    owner, code = expect["profile"]["player"], expect["profile"]["table"]
    assert world.redis.delete(*world.redis.keys(f"sedma:*:table:{code}"))
    for asker, match in ((owner, code), (98, was["link"])):
        download = await answer(await world.app(asker), "download", "download", match=match)
        async with world.http.get(world.server.url + download["path"]) as response:
            assert await response.json() == was["record"]


async def questions_get_the_same_answers(world, answers, _):
    # A person's id is opaque. In one snapshot, which no release wrote, it begins with a shard.
    answers = json.loads(re.sub(r'(?<="person": ")\d+-(?=[\w-]{16}")', "", json.dumps(answers)))
    for was in answers:
        request = dict(was["request"])
        kind = request.pop("type")
        now = await answer(await world.app(was["player"]), kind, kind, **request)
        assert breaks(was["answer"], now, kind) == []


async def download_link_works(world, was, expect):
    async with world.http.get(world.server.url + was["path"]) as response:
        assert await response.json() == expect["finished"]["1"]["record"]


async def export_link_works(world, was, _):
    async with world.http.get(world.server.url + was["path"]) as response:
        assert (await response.json())["account"]["id"] == str(was["player"])


async def review_is_finished_unasked(world, was, _):
    """Asking would start it again, so this first waits for the job to leave Redis."""

    def jobs():
        return [world.redis.zrange(key, 0, -1) for key in world.redis.keys("sedma:*:jobs")]

    await eventually(lambda: "review-wanted/1" not in str(jobs()))
    review = await answer(await world.app(was["player"]), "review", "review", **was["request"])
    assert review["done"] == review["total"] == len(review["review"]["decisions"])


async def group_keeps_standings_and_members(world, was, _):
    chat, host = world.bot_api.chats[was["chat"]], world.user(was["host"])
    standings = await host.asks("/stats", chat)
    assert [row for row in standings.text.splitlines() if row[:1].isdigit()] == was["standings"]
    daily = await host.asks("/daily", chat)
    assert code_in(daily) == was["daily_link"]
    assert [row for row in daily.text.splitlines() if ". Player" in row] == was["daily"]


async def invitations_seat_and_stay_true(world, was, _):
    async def join(number, place):
        message = world.message(place)
        await toast(world.user(number), message, "Join")
        await reads(message, was["host"], name_of(number))

    chat = world.message(was["messages"][0]).chat
    world.bot_api.updates.push(was["update"])  # Handled before, so it opens no second table.
    await world.bot_api.updates.confirmed()
    posted, private, heard = was["messages"]
    await asyncio.gather(join(61, posted), join(62, heard), join(63, was["unheard"]))
    await world.app(64, code_in(world.message(private)))
    await reads(world.message(private), name_of(64))
    assert len(chat.messages) == 1


async def result_is_posted_and_counted(world, was, _):
    message, winner = world.message(was["message"]), world.user(was["winner"])
    await reads(message, f"🏆 {winner.name}")
    standings = await winner.asks("/stats", message.chat)
    assert standings.text.count(f"1. {winner.name}: 1 / 1\n2. {name_of(was['loser'])}: 0 / 1") == 2


async def absent_player_is_called(world, was, _):
    assert code_in(await world.user(was["player"]).chat.next_message()) == was["table"]


async def matched_players_get_their_table(world, searches, _):
    for search in map(world.message, searches):
        call = await search.chat.next_message()
        assert (await world.app(search.chat.id, code_in(call))).view["kind"] == "quick"
        await reads(search, "got a quick match")


async def lapse_is_told(world, search, _):
    await told(world.message(search).chat, "nobody turned up")


async def ended_search_is_shown_and_starts_again(world, search, _):
    message = world.message(search)
    await reads(message, "not in the queue")
    await toast(world.user(message.chat.id), message, "Search again")
    await reads(message, "is looking for")


async def old_button_forgets(world, question, _):
    message = world.message(question)
    user = world.user(message.chat.id)
    await toast(user, message, message.buttons[0]["text"])
    assert (await answer(await world.app(user.id), "profile", "profile"))["played"] == 0


async def posted_call_is_declined_and_removed(world, was, _):
    call = world.message(was["message"])
    host = await world.app(was["host"], was["table"])
    await toast(world.user(call.chat.id), call, "Decline")
    await host.sees(lambda view: view.get("end_reason") == "declined")
    await eventually(lambda: call not in call.chat.messages)


async def unsent_call_leads_to_the_kept_seat(world, was, _):
    call = await told(world.user(was["player"]).chat, "challenges you")
    assert code_in(call) == was["table"]
    assert (await world.app(was["player"], was["table"])).view["phase"] == "playing"


async def username_is_known(world, was, _):
    chat = world.bot_api.chats[was["chat"]]
    await world.user(was["asker"]).asks(f"/play @{was['username']}", chat)
    await told(world.user(was["player"]).chat, "challenges you")


async def findable_player_gets_the_offer(world, was, _):
    client = await world.app(was["player"], was["table"])
    assert (await answer(client, "crowd", "crowd"))["findable_at"] == was["table"]
    await told(world.user(was["player"]).chat, "opponent has turned up")


STAGES = [
    # An offer lapses 20 s after it was made, so it cannot share the server with all the rest.
    {"offer": findable_player_gets_the_offer},
    {
        "message": waiting_message_is_sent,
        "finished": finished_table_shows_its_result,
        "uncounted": ended_match_is_counted,
        "profile": leaderboard_is_kept,
        "daily": daily_progress_is_kept,
        "ladder": ladder_match_resumes_and_counts,
        "answers": questions_get_the_same_answers,
        "download": download_link_works,
        "export": export_link_works,
        "unreviewed": review_is_finished_unasked,
        "group": group_keeps_standings_and_members,
        "invitations": invitations_seat_and_stay_true,
        "unposted": result_is_posted_and_counted,
        "absent": absent_player_is_called,
        "matched": matched_players_get_their_table,
        "lapsed": lapse_is_told,
        "posted_call": posted_call_is_declined_and_removed,
        "unsent_call": unsent_call_leads_to_the_kept_seat,
        "username": username_is_known,
        "evening": evenings.evening_plays_on_to_its_podium,
        "finished_evening": evenings.finished_evening_keeps_its_standings,
        "planned_evening": evenings.planned_evening_keeps_its_time,
        "group_page": evenings.group_keeps_its_seasons_and_evenings,
        "group_settings": evenings.group_keeps_its_settings,
        "counts": totals_are_kept,
        "errors": errors_are_counted_on,
        "banner": banner_still_shows,
        "moderation": moderation.decisions_hold_and_can_be_undone,
        "queued": queued_player_is_matched,
    },
    # These change what those above look at.
    {
        "open": open_tables_play_on,
        "replay": replays_outlast_their_table,
        "cancelled": ended_search_is_shown_and_starts_again,
        "forget": old_button_forgets,
    },
]
