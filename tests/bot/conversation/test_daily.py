"""The daily deal in chats."""

import pytest

from sedma.daily.days import GRACE, end_of
from sedma.tables.rules.commands import Resign
from sedma.tables.table import Player
from tests.daily.helpers import DAY, burn, deal_kings, play_day, resign, travel
from tests.support.conversation import HOSTILE_NAME, code_in, reads, toast
from tests.support.sockets import eventually

pytestmark = pytest.mark.usefixtures("_kings", "bot")


@pytest.fixture
async def _kings(services, monkeypatch):
    travel(monkeypatch)
    await deal_kings(services)


def player(user):
    return Player(str(user.id), user.name)


def standings(message):
    return [line for line in message.text.splitlines() if line[:1].isdigit()]


async def test_in_private_it_invites_and_then_gives_the_result(services, jana):
    invitation = await jana.asks("/daily")
    assert "9. 3. 2027\nThree deals" in invitation.text
    assert invitation.buttons[0]["web_app"]["url"] == "https://sedma.example/?table=daily"
    await play_day(services, player(jana), burn)
    assert "Jana: 🟩🟥🟥 \N{MINUS SIGN}4" in (await jana.asks("/daily")).text


async def test_past_midnight_it_tells_of_deals_to_finish_and_then_of_the_winners(
    bot_api, services, jana, petr, monkeypatch
):
    group, olga = bot_api.group(), bot_api.user(3, HOSTILE_NAME)
    await services.groups.join(await services.groups.open(str(group.id), "Hospoda"), player(jana))
    await play_day(services, player(jana))
    await play_day(services, player(olga), burn)
    await services.daily.play(player(petr))
    travel(monkeypatch, end_of(DAY))
    assert (await petr.asks("/daily")).text.endswith("60 min left to finish yesterday's deals.")

    travel(monkeypatch, end_of(DAY) + GRACE)
    minus = "\N{MINUS SIGN}"
    assert (await jana.asks("/daily")).text.endswith(
        f"Your result yesterday: 🟥🟥🟥 {minus}12\n"
        f"🏆 First place yesterday: {HOSTILE_NAME} ({minus}4)"
    )
    assert (
        f"First place here yesterday: Jana ({minus}12)" in (await petr.asks("/daily", group)).text
    )


async def test_start_hands_a_link_on_to_the_app(jana):
    for start in ("daily", "daily-Ab_9-x", "replay-Ab_9-x"):
        assert code_in(await jana.asks(f"/start {start}")) == start
    for start in ("daily-", "dailyx", "daily-a&b=c", "replay-", "replay-a#b", f"daily-{'x' * 59}"):
        assert "can't find" in (await jana.asks(f"/start {start}")).text
    assert code_in(await jana.asks("/daily a&b")) == "daily"


async def test_a_group_ranks_who_asked_who_came_by_its_button_and_who_played_there(
    bot_api, services, open_app, jana, petr
):
    olga, ivan, stranger = (
        bot_api.user(n, name) for n, name in enumerate([HOSTILE_NAME, "Ivan", "Eva"], 1)
    )
    group = bot_api.group()
    match = await petr.asks("/play", group)
    await toast(ivan, match, "Join")
    await services.tables.apply(code_in(match), Resign(str(ivan.id)))
    await reads(match, "🏆")
    first = await jana.asks("/daily", group)
    assert "Nobody here" in first.text
    token = code_in(first).removeprefix("daily-")
    app = await open_app(olga)
    await app.ask("daily_standings", group=token)

    await play_day(services, player(olga), burn, resign, burn)
    for user in (jana, petr, stranger):
        await play_day(services, player(user))
    second = await ivan.asks("/daily", group)
    minus = "\N{MINUS SIGN}"
    assert standings(second) == [
        f"1. {HOSTILE_NAME}: +4 / 0",
        f"2. Jana: {minus}12 / 0",
        f"2. Petr: {minus}12 / 0",
    ]
    assert code_in(second) == code_in(first)
    seen = await app.ask("daily_standings")
    assert [(each["title"], each["players"]) for each in seen["groups"]] == [("Hospoda", 3)]
    assert seen["overall"]["players"] == 4
    assert standings(await ivan.asks("/daily", bot_api.group())) == []


async def test_members_and_old_buttons_follow_a_group_that_becomes_a_supergroup(
    bot_api, services, jana, petr
):
    group = bot_api.group()
    old = await jana.asks("/daily", group)
    await play_day(services, player(jana))
    supergroup = group.migrate(jana)
    await bot_api.updates.confirmed()
    new = await petr.asks("/daily", supergroup)
    assert (code_in(new), len(standings(new))) == (code_in(old), 1)


async def test_a_shared_result_tells_no_card_and_no_par_and_has_a_button(
    bot_api, services, open_app, jana
):
    await play_day(services, player(jana), burn, resign, burn)

    async def par():
        return (await services.daily.progress(str(jana.id))).par

    await eventually(par)
    app = await open_app(jana)
    message = jana.shares((await app.ask("daily_share"))["prepared"], bot_api.group())
    assert message.text == (
        "Sedma: the daily deal, 9. 3. 2027\n🟩🟥🟩 +4\n\n"
        "Can you make more of the same cards? They change at midnight, Prague time."
    )
    assert message.buttons[0]["url"].endswith("?startapp=daily")
    bot_api.down = True
    assert (await app.ask("daily_share"))["prepared"] is None
