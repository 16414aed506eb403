"""An evening, as a latecomer sees it in the app."""

import asyncio
import secrets

from playwright.async_api import expect

from tests.e2e.harness.network import Network
from tests.support.sockets import Client


async def play_round(client, number):
    evening = await client.until("evening", lambda news: news["round"] == number and news["table"])
    await client.send("join", table=evening["table"])
    await client.sees(lambda view: view["table"] == evening["table"])
    await client.play_on()


async def test_a_latecomer_who_watches_is_taken_to_their_seat_and_sees_the_podium(
    devices, local_server, http
):
    others = [await Client.connect(http, local_server.url) for _ in range(2)]
    for client in others:
        await client.hello(guest=secrets.token_hex(16))
    organiser, friend = others
    code = (await organiser.ask("evening_create", rounds=3, deals=1, clock=None))["evening"]
    await friend.ask("evening_join", evening=code)
    await organiser.send("evening_start", evening=code)

    network, profile = Network(), await devices.profile()
    await profile.route_web_socket("**/ws", network.relay)
    jana = await devices.tab(local_server.url, profile)
    await jana.join(f"Evening-{code.lower()} ")
    await jana.button("Join the evening").click()
    await expect(jana.text("You play from round 2.")).to_be_visible()
    await jana.app.get_by_role("button", name="Watch").click()
    await expect(jana.text("You are watching")).to_be_visible()
    await jana.page.reload()
    await expect(jana.text("You are watching")).to_be_visible()

    await network.cut()
    await asyncio.gather(*(play_round(client, 1) for client in others))
    await expect(jana.hand).to_be_visible()
    await expect(jana.text("round 2/3")).to_be_visible()

    # Back does not throw her to the table again, and leaving says what it costs.
    await jana.button("Back").click()
    await expect(jana.button("Back to your table")).to_be_visible()
    await jana.button("Leave").click()
    warning = jana.app.get_by_role("dialog", name="Leave the evening?")
    await expect(warning).to_contain_text("The computer finishes your table.")
    await warning.get_by_role("button", name="Leave").click()
    await expect(jana.button("I am back")).to_be_visible()

    await organiser.send("evening_end", evening=code)
    await organiser.until("evening", lambda news: news["ending"])
    for client in others:
        await client.send("evening_leave", evening=code)
    await expect(jana.app.get_by_role("list", name="Podium")).to_be_visible()
    await expect(jana.text("It was ended early.")).to_be_visible()
