"""A seat in a waiting room that goes while its player is elsewhere."""

import pytest
from playwright.async_api import expect

from tests.e2e.harness.network import Network
from tests.support.conversation import toast
from tests.support.telegram import sign_launch


@pytest.mark.parametrize(("loss", "way_back"), [("free", "reconnect"), ("forget", "reload")])
async def test_coming_back_does_not_take_a_seat_that_was_lost_meanwhile(
    devices, server, sign_in, loss, way_back
):
    petr = await sign_in(server.url, 2, "Petr")
    code = (await petr.ask("create", players=3))["table"]
    network, profile = Network(), await devices.profile()
    await profile.route_web_socket("**/ws", network.relay)
    jana = await devices.phone(server, sign_launch(1, start_param=code), profile)
    await jana.table_code()
    await petr.sees(lambda view: view["seats"][1])

    network.go_silent()
    if loss == "free":
        await petr.send("free", table=code, seat=1)
    else:
        await (await sign_in(server.url, 1)).send("forget")
    await petr.sees(lambda view: not view["seats"][1])
    if way_back == "reload":
        await jana.page.reload()
    else:
        network.live = network.dead
        await network.cut()

    await expect(jana.app.get_by_role("alert")).to_have_text("You have no seat at this table.")
    await expect(jana.button("Play with friends")).to_be_visible()
    assert (await petr.ask("join", table=code))["seats"][1:] == [None, None]


async def test_the_host_is_named_only_for_a_seat_that_the_host_freed(
    devices, server, bot_api, sign_in
):
    message = await bot_api.user(1).asks("/play 3", bot_api.group())
    code = message.buttons[0]["url"].partition("startapp=")[2][:8]
    petr = await sign_in(server.url, 2, "Petr")
    await petr.ask("join", table=code)
    jana = await devices.phone(server, sign_launch(1, start_param=code))
    await jana.table_code()

    await toast(bot_api.user(1), message, "Leave")
    await expect(jana.button("Play with friends")).to_be_visible()
    assert await jana.app.get_by_role("alert").count() == 0

    await jana.join(code)
    await jana.table_code()
    await petr.send("free", table=code, seat=0)
    await expect(jana.app.get_by_role("alert")).to_have_text("The host has freed your seat.")
