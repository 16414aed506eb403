import asyncio

import pytest
from structlog.testing import capture_logs

from sedma.demo.server import running
from sedma.runtime.settings import Settings
from tests.support.sockets import Client, eventually
from tests.support.telegram import sign_launch

pytestmark = pytest.mark.timings(telegram_rate_scale=0.01)


def first(demo):
    return next(iter(demo.people.users.values()))


async def invite(demo):
    """The invitation that `/play` in the group gets, and its table's code."""
    invitation = await first(demo).asks("/play", demo.people.group)
    return invitation, invitation.buttons[0]["url"].partition("startapp=")[2]


async def test_the_page_may_open_the_socket_of_its_own_host(demo, http):
    policy = (await http.get(demo.url)).headers["Content-Security-Policy"]
    assert demo.url.replace("http", "ws") in policy.split("connect-src")[1].split(";")[0].split()


async def test_only_launch_data_of_this_run_is_a_made_up_person(demo, open_app, http):
    user = first(demo)
    assert (await open_app(user)).welcome["name"] == user.name
    stranger = await (await Client.connect(http, demo.url)).hello(sign_launch(user.id, user.name))
    assert stranger.welcome == {"type": "welcome", "tables": [], "name": ""}


async def test_a_guest_gets_no_link_to_the_made_up_telegram(demo, open_app):
    guest, person = await open_app(), await open_app(first(demo))
    view = await guest.ask("create", players=3)
    assert view["invitation"] is None
    assert (await guest.ask("share", table=view["table"]))["prepared"] is None
    assert (await guest.ask("daily"))["link"] is None
    assert (await person.ask("join", table=view["table"]))["invitation"].startswith("https://t.me/")
    assert (await person.ask("share", table=view["table"]))["prepared"]
    await guest.send("forget")
    await guest.until("forgotten")


async def test_a_guest_plays_at_the_groups_table_and_is_named_there(demo, open_app):
    invitation, code = await invite(demo)
    person, guest = await open_app(first(demo)), await open_app()
    await person.ask("join", table=code)
    await person.ask("configure", table=code, players=2, rules={"target": 1})
    await guest.ask("join", table=code)
    await asyncio.gather(person.play_on(), guest.play_on())
    await eventually(lambda: "🏆" in invitation.text)
    assert "Guest: " in invitation.text or "Host: " in invitation.text
    await guest.send("replay_link", match=code)
    assert (await guest.until("replay_link"))["link"] is None


async def test_a_restart_on_the_same_data_has_a_new_token_and_a_bot_that_answers(
    redis_url, timings, http
):
    tokens, codes = set(), []
    with capture_logs() as logs:
        for _ in range(2):
            async with running(Settings(port=0), redis_url, timings) as demo:
                client = await Client.connect(http, demo.url)
                await client.hello(first(demo).launch_data())
                assert client.welcome["tables"] == codes
                await client.close()
                codes.append((await invite(demo))[1])
                tokens.add(demo.api.token)
    assert len(tokens) == 2
    assert not [line for line in logs if line["log_level"] == "error"]
