import asyncio

import pytest
from playwright.async_api import expect

from tests.e2e.harness.devices import SMALLEST_PHONE
from tests.e2e.harness.network import Network
from tests.e2e.harness.telegram_clients import launch_url
from tests.support.sockets import eventually
from tests.support.telegram import sign_launch


async def find_match(player, opponents="Wait for people"):
    await player.button("Options for a quick match").click()
    await player.choose("Opponents", opponents)
    await player.button("Find a match").click()
    await expect(player.text("Looking for players…")).to_be_visible()


async def be_matched(client):
    await client.send("queue", players=2, people_only=True)
    return await client.until("table")


async def test_the_apps_queue_leads_to_a_rated_match_and_its_record_can_be_deleted(
    devices, server, sign_in
):
    jana = await devices.phone(server, sign_launch(1), await devices.profile(SMALLEST_PHONE))
    for way in ("Play the computer", "Quick match", "Play with friends"):
        await expect(jana.button(way)).to_be_in_viewport(ratio=1)
    await find_match(jana)
    petr = await sign_in(server.url, 2, "Petr")
    await be_matched(petr)
    notice = jana.app.get_by_role("region", name="Public boards")
    await notice.get_by_role("button", name="That is fine").click()
    await expect(notice).to_have_count(0)

    await asyncio.gather(jana.play_to_the_end(), petr.play_on())

    won = jana.views[-1]["seat"] in jana.views[-1]["credited"]
    await expect(jana.match_result).to_contain_text("(+" if won else "(−")
    await jana.button("Home").click()
    await jana.button("Profile").click()
    past = jana.app.get_by_role("listitem").filter(has_text="Petr")
    await expect(past).to_contain_text("Win" if won else "Loss")

    await jana.button("Back").click()
    await jana.button("Leaderboard").click()
    await expect(jana.text("Jana")).to_be_visible()
    await jana.choose("Your name on the leaderboard", "Hide")
    await expect(jana.text("Jana")).to_have_count(0)
    await expect(jana.text("Petr")).to_be_visible()

    await jana.button("Back").click()
    await jana.button("Profile").click()
    await jana.button("Privacy and my data").click()
    await expect(jana.app.get_by_role("switch", name="Show me there")).not_to_be_checked()
    await jana.button("Privacy policy").click()
    policy = await jana.telegram.received("web_app_open_link")
    assert policy["url"] == f"{server.url}/privacy?lang=en"
    await jana.button("Download my data").click()
    file = await jana.telegram.received("web_app_request_file_download")
    [match] = (await (await jana.page.request.get(file["url"])).json())["history"]
    assert match["won"] == won
    await jana.button("Delete my data").click()
    await jana.app.get_by_role("dialog").get_by_role("button", name="Delete my data").click()
    await expect(jana.text("Your data has been deleted.")).to_be_visible()
    await jana.button("Profile").click()
    await expect(jana.text("You have not finished a match yet.")).to_be_visible()


async def test_a_match_from_the_bots_queue_appears_on_waking_and_outlasts_an_old_link(
    devices, server, bot_api, sign_in
):
    petr = await sign_in(server.url, 2, "Petr")
    old = (await petr.ask("create", players=3))["table"]
    await petr.send("unwatch", table=old)
    network, profile = Network(), await devices.profile()
    await profile.route_web_socket("**/ws", network.relay)
    launch = sign_launch(1, start_param=old)
    jana = await devices.phone(server, launch, profile)
    assert await jana.table_code() == old
    await jana.telegram.send("visibility_changed", is_visible=False)

    await bot_api.user(1).asks("/quick")
    await petr.send("queue", players=2)
    view = await petr.until("table", lambda view: view["kind"] == "quick")
    await eventually(lambda: any('"matched"' in frame for frame in network.heard))
    assert await jana.table_code() == old  # Opening the match would start her clock.
    await jana.telegram.send("visibility_changed", is_visible=True)
    await jana.hand.wait_for()

    await jana.page.reload()
    await jana.hand.wait_for()
    await jana.page.goto("about:blank")
    await jana.page.goto(launch_url(server, launch))
    await jana.hand.wait_for()
    assert f"table={view['table']}" in jana.page.url
    await asyncio.gather(jana.play_to_the_end(), petr.play_on())


async def test_a_search_can_be_cancelled_and_outlasts_a_reconnect_and_a_reload(
    devices, server, sign_in
):
    network, profile = Network(), await devices.profile()
    await profile.route_web_socket("**/ws", network.relay)
    jana = await devices.phone(server, sign_launch(1), profile)
    laptop = await sign_in(server.url, 1)
    await find_match(jana)
    await laptop.until("queued")
    await jana.button("Cancel").click()
    await laptop.until("unqueued")

    await jana.button("Find a match").click()
    await laptop.until("queued")
    await network.cut()
    await eventually(lambda: network.live)
    await jana.page.reload()
    await expect(jana.text("Looking for players…")).to_be_visible()

    await be_matched(await sign_in(server.url, 2))
    await jana.hand.wait_for()


async def test_a_search_that_has_ended_says_so_also_to_a_reloaded_page(devices, server, sign_in):
    jana = await devices.phone(server, sign_launch(1))
    laptop = await sign_in(server.url, 1)
    await find_match(jana)
    await laptop.until("queued")
    await laptop.ask("unqueue")
    await expect(jana.text("Your search has ended")).to_be_visible()

    await jana.button("Find a match").click()
    await laptop.until("queued")
    await jana.page.goto("about:blank")
    await laptop.ask("unqueue")
    await jana.page.go_back()
    await expect(jana.text("Your search has ended")).to_be_visible()


# Long enough to leave the search that a cancelled match starts, before it too gets computers.
@pytest.mark.timings(computers_after=2500)
async def test_one_tap_gets_computers_then_a_person_and_the_first_game_waits(
    devices, server, sign_in
):
    jana = await devices.phone(server, sign_launch(1))
    await jana.button("Quick match").click()
    await expect(jana.app.get_by_role("region", name="Still looking")).to_be_visible()
    cards = await jana.cards()

    petr = await sign_in(server.url, 2, "Petr")
    await petr.send("queue", players=2, people_only=True)
    # Petr answers pings only while he reads, and a silent socket is not matched.
    view, _ = await asyncio.gather(petr.until("table"), jana.button("Accept").click())
    table = view["table"]
    await jana.told(lambda view: view["table"] == table and view["phase"] == "playing")

    await petr.send("leave", table=table)
    await expect(jana.text("Your match was cancelled")).to_be_visible()
    await jana.button("Back").click()
    await jana.app.get_by_role("button", name="waits for you").click()
    assert await jana.cards() == cards


async def test_a_search_that_would_resign_a_match_asks_first(devices, server, sign_in):
    laptop, petr = await sign_in(server.url, 1), await sign_in(server.url, 2, "Petr")
    await laptop.send("queue", players=2, people_only=True)
    table = (await be_matched(petr))["table"]
    jana = await devices.phone(server, sign_launch(1))
    await jana.hand.wait_for()
    await jana.play_on("Result of the match")
    await petr.play_on(until=lambda view: view["deal"] and view["deal"]["tricks"])
    await laptop.close()
    await jana.through_menu("Leave the table", "Leave the table")

    await jana.button("Quick match").click()
    await expect(jana.app.get_by_role("dialog")).to_contain_text("A new search resigns it")
    assert (await petr.ask("join", table=table))["phase"] == "playing"
    await jana.button("Resign and search").click()
    await petr.until("table", lambda view: view["ending"] == "resigned")
