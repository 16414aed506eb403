"""/stats in a group, and the page that its button leads to."""

import pytest

from sedma.bot.messages.group_text import describe_standings
from sedma.bot.messages.texts import LANGUAGES, texts_for
from sedma.demo.bot_api.formatting import parse
from sedma.groups.page import MOST_ROWS, page_of
from sedma.groups.past_evenings import PastEvening, Placing
from sedma.groups.seasons import Month, Season
from sedma.groups.standings import GroupStanding, GroupStandings
from sedma.runtime import clock
from sedma.tables.table import Player
from tests.players.matches import ended
from tests.support.conversation import code_in

DECEMBER = Season(Month(2026, 12), Month(2026, 12))


async def token_of(group, user):
    return code_in(await user.asks("/stats", group)).removeprefix("group-")


def crowd(size):
    rows = [GroupStanding(n + 1, f"a{n}", "😀" * 20, 900, 800) for n in range(size)]
    return GroupStandings(DECEMBER, rows, rows, {})


async def test_of_twelve_all_are_listed_and_six_winners_share_first_place(group, jana, services):
    people = [Player(str(n), f"Player {letter}") for n, letter in enumerate("ABCDEFGHIJKL", 1)]
    for winner, loser in zip(people[::2], people[1::2], strict=True):
        await services.groups.count_in(str(group.id), await ended(services, winner, loser))
    rows = [f"1. {each.name}: 1 / 1" for each in people[::2]]
    rows += [f"7. {each.name}: 0 / 1" for each in people[1::2]]
    assert (await jana.asks("/stats", group)).text.count("\n".join(rows)) == 2


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_list_too_long_for_a_message_leads_to_the_app(language):
    texts = texts_for(language)
    for size, listed in ((30, 30), (40, 10), (5000, 10)):
        text = parse(describe_standings(crowd(size), texts), "HTML")[0]
        assert text.count("800 / 900") == 2 * listed
        assert (texts.plain("standings-more", count=size - 10) in text) == (listed < size)


def test_a_huge_groups_page_has_the_top_and_ones_own_row():
    page = page_of("", crowd(1200), [], {}, clock.PRAGUE, "a1100")
    assert [row.rank for row in page.all_time] == [*range(1, MOST_ROWS + 1), 1101]


async def test_only_members_open_the_page(group, jana, petr, bot_api, open_app):
    token = await token_of(group, jana)
    member, stranger = await open_app(petr), await open_app(bot_api.user(77, "Olga"))
    assert (await member.ask("group_page", group=token))["title"] == "Hospoda"
    assert await stranger.refusal("group_page", group=token) == "not_member"
    assert await member.refusal("group_page", group="unknown") == "no_such_group"
    supergroup = group.migrate(jana)
    await bot_api.updates.confirmed()
    assert (await member.ask("group_page", group=token))["type"] == "group_page"
    supergroup.members.remove(petr.id)
    assert await member.refusal("group_page", group=token) == "not_member"


async def test_with_no_main_app_the_link_leads_on_from_the_private_chat(group, jana):
    start = f"group-{await token_of(group, jana)}"
    assert code_in(await jana.asks(f"/start {start}")) == start


@pytest.mark.timings(answer_seconds=0.2)
async def test_when_telegram_does_not_tell_the_page_says_so(group, jana, bot_api, open_app):
    token, app = await token_of(group, jana), await open_app(jana)
    gate = bot_api.hold("getChatMember")
    await app.send("group_page", group=token)
    assert (await app.ask("ping"))["type"] == "pong"
    assert (await app.until("error"))["reason"] == "membership_unknown"
    gate.set()
    group.kick_bot()
    assert await app.refusal("group_page", group=token) == "membership_unknown"


async def test_a_forgotten_players_name_leaves_the_page(group, jana, petr, services, open_app):
    chat, groups = str(group.id), services.groups
    people = [Player(str(user.id), user.name) for user in (jana, petr)]
    await groups.count_in(chat, await ended(services, *people))
    first, second = [await services.players.aliases.of(each.id) for each in people]
    podium = (Placing(1, first, 2.5), Placing(2, second, -2.5))
    late_in_prague = 1_798_327_800_000  # 23:30 UTC on 26 December 2026
    await groups.record_evening(chat, PastEvening("K7M2QX9A", late_in_prague, 2, 1, podium))
    token, app = await token_of(group, petr), await open_app(petr)

    async def shown():
        page = await app.ask("group_page", group=token)
        [evening] = page["evenings"]
        assert evening["day"] == "2026-12-27"
        lists = page["season"]["rows"], page["all_time"], evening["podium"]
        return [[(row["rank"], row["name"], row["you"]) for row in rows] for rows in lists]

    assert await shown() == [[(1, "Jana", False), (2, "Petr", True)]] * 3
    await services.forget(str(jana.id))
    alone = [(1, "Petr", True)]
    assert await shown() == [alone, alone, [(1, None, False), (2, "Petr", True)]]
