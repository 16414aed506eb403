import asyncio
import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.async_api import expect

from tests.e2e.harness.player import play_match
from tests.support.telegram import sign_launch


async def test_a_wrong_code_can_be_corrected_and_typed_in_any_case(devices, local_server):
    host = await devices.tab(local_server.url)
    await host.open_table(3)
    code = await host.table_code()
    friend = await devices.tab(local_server.url)

    await friend.join(code[:-1])
    await expect(friend.app.get_by_role("alert")).to_contain_text("That is no table code.")
    await friend.join("AAAA 2222")
    await expect(friend.app.get_by_role("alert")).to_have_text("No table has this code.")
    await expect(friend.app.get_by_role("textbox")).to_have_value("AAAA 2222")
    await friend.join(f" {code[:4]}-{code[4:]} ".lower())

    assert await friend.table_code() == code
    await expect(host.text("Guest 2")).to_be_visible()
    await expect(host.text("The game starts when 1 more player joins.")).to_be_visible()


def code_in(link):
    return parse_qs(urlsplit(link).query)["startapp"][0]


async def shared_link(player):
    """The link in the draft that the app hands to Telegram's chat picker."""
    opened = urlsplit((await player.telegram.received("web_app_open_tg_link"))["path_full"])
    assert opened.path == "/share/url"
    player.telegram.events.clear()
    return {name: value for name, [value] in parse_qs(opened.query).items()}


async def test_a_prepared_message_leads_to_a_finished_match(devices, server, bot_api):
    jana = await devices.phone(server, sign_launch(1))
    await jana.open_table()
    await jana.button("Send an invitation").click()
    dialog = await jana.telegram.received("web_app_send_prepared_message")
    message = bot_api.user(1).shares(dialog["id"], bot_api.group())
    await jana.telegram.send("prepared_message_sent")

    link = message.buttons[0]["url"]
    petr = await devices.web(server, sign_launch(2, "Petr", start_param=code_in(link)))

    await play_match(jana, petr)


async def test_an_old_client_shares_a_link_that_leads_to_a_finished_match(devices, server, sign_in):
    profile = await devices.profile(permissions=["clipboard-read", "clipboard-write"])
    jana = await devices.phone(server, sign_launch(1), profile, version="7.0")
    await jana.open_table()
    for _ in range(2):
        await jana.button("Send an invitation").click()
        link = (await shared_link(jana))["url"]
    await jana.button("Copy").click()
    await expect(jana.text("Link copied")).to_be_visible()
    assert await jana.page.evaluate("navigator.clipboard.readText()") == link

    petr = await sign_in(server.url, 2)
    await petr.ask("join", table=code_in(link))

    await asyncio.gather(jana.play_to_the_end(), petr.play_on())


async def test_a_friend_whose_link_lost_its_code_types_it_from_the_message(
    devices, server, bot_api, sign_in
):
    jana = await sign_in(server.url, 1)
    table = (await jana.ask("create", players=2, rules={"target": 1}))["table"]
    await jana.send("share", table=table)
    message = bot_api.user(1).shares((await jana.until("share"))["prepared"], bot_api.group())

    petr = await devices.phone(server, sign_launch(2, "Petr"))
    await petr.join(re.search(r"\b[A-Z0-9]{4}[ -]?[A-Z0-9]{4}\b", message.text)[0].lower())

    await asyncio.gather(petr.play_to_the_end(), jana.play_on())


@pytest.mark.parametrize("way", ["inline", "group"])
async def test_an_invitation_from_the_bot_leads_to_a_finished_match(
    devices, server, bot_api, sign_in, way
):
    host, pub = bot_api.user(1), bot_api.group()
    if way == "inline":
        message = host.picks((await bot_api.answer_to(host.types_inline()))["results"][0], pub)
    else:
        message = await host.asks("/play", pub)
    code = code_in(message.buttons[0]["url"])

    jana = await devices.phone(server, sign_launch(1, start_param=code))
    await jana.arrange()
    petr = await sign_in(server.url, 2)
    await petr.ask("join", table=code)

    await asyncio.gather(jana.play_to_the_end(), petr.play_on())


async def test_sharing_works_again_whatever_became_of_the_last_try(devices, server, bot_api):
    jana = await devices.phone(server, sign_launch(1))
    await jana.button("Play with friends").click()
    code, invite = await jana.table_code(), jana.button("Send an invitation")

    async def open_dialog():
        await invite.click()
        await jana.telegram.received("web_app_send_prepared_message")
        jana.telegram.events.clear()

    await open_dialog()  # The client never answers.
    await invite.click()
    assert code_in((await shared_link(jana))["url"]) == code

    await open_dialog()
    await jana.telegram.send("prepared_message_failed", error="USER_DECLINED")
    await open_dialog()
    await jana.telegram.send("prepared_message_failed", error="MESSAGE_EXPIRED")
    assert f"{code[:4]} {code[4:]}" in (await shared_link(jana))["text"]

    bot_api.fail("savePreparedInlineMessage", 400, "Bad Request")
    await invite.click()
    await shared_link(jana)

    answer = bot_api.hold("savePreparedInlineMessage")
    await invite.click()
    await shared_link(jana)
    await expect(invite).to_be_enabled()
    answer.set()


async def test_the_host_picks_a_partner_frees_a_seat_and_fills_the_rest(devices, server, sign_in):
    jana = await devices.phone(server, sign_launch(1))
    await jana.open_table(4)
    await jana.choose("Time for a move", "60 s")
    petr, eva = await sign_in(server.url, 2, "Petr"), await sign_in(server.url, 3, "Eva")
    for friend in (petr, eva):
        await friend.ask("join", table=await jana.table_code())

    def seat(name):
        return jana.app.get_by_role("listitem").filter(has_text=name)

    await seat("Petr").get_by_role("button", name="Partner").click()
    await petr.sees(lambda view: view["seat"] == 2)
    await seat("Eva").get_by_role("button", name="Remove").click()
    await eva.until("left")
    await jana.button("Start with computers").click()

    view = await petr.sees(lambda view: view["phase"] == "playing")
    assert [seat["person"] for seat in view["seats"]] == [True, False, True, False]
    assert view["clock"] == 60
    await expect(jana.app.get_by_role("timer", name="Time left")).to_be_visible()
    await jana.button("Table menu").click()
    await expect(jana.button("Well played")).to_be_disabled()


async def test_write_access_is_asked_for_once_and_only_when_needed(devices, server):
    async def requests(player):
        await player.page.evaluate("record('flush', '')")
        return [name for name, _ in player.telegram.events].count("web_app_request_write_access")

    jana = await devices.phone(server, sign_launch(1))
    await jana.button("Play the computer").click()
    await jana.button("Table menu").wait_for()
    assert await requests(jana) == 0

    await jana.telegram.send("back_button_pressed")
    await jana.open_table(3)
    await jana.page.reload()
    code = await jana.table_code()
    assert await requests(jana) == 1

    user = {"id": 2, "first_name": "Petr", "allows_write_to_pm": True}
    petr = await devices.phone(server, sign_launch(2, user=user, start_param=code))
    await petr.table_code()
    assert await requests(petr) == 0


async def test_going_back_keeps_the_seat_and_leaving_gives_it_up(devices, server):
    jana = await devices.web(server, sign_launch(1))
    await jana.telegram.received("web_app_ready")
    await jana.open_table()
    await jana.table_code()
    await jana.telegram.received("web_app_setup_back_button", is_visible=True)

    await jana.telegram.send("back_button_pressed")
    await jana.app.get_by_role("button", name="Waiting for players").click()
    await jana.button("Leave the table").click()

    await expect(jana.button("Play with friends")).to_be_visible()
    await expect(jana.text("Your tables")).to_have_count(0)
