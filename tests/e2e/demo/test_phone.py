"""The Mini App in the demo's frame, from the bot's message to the table and back."""

import json

import pytest
from playwright.async_api import expect

from tests.e2e.demo.people import BOT, GROUP
from tests.e2e.demo.stories import meet_by_quick_match, play_in_the_group

pytestmark = pytest.mark.timings(telegram_rate_scale=0.02)


async def test_play_in_the_group_leads_to_a_match_its_result_and_its_record(visitor):
    jana = visitor.jana
    await play_in_the_group(jana, visitor.petr)
    record = jana.views[-1]["record"]

    await jana.presses("Return to the app")
    await jana.button("Review").click()
    await jana.button("Share the match").click()
    await jana.button("Download the record").click()
    async with visitor.page.expect_download() as saving:
        await jana.dialog("Download this file?").get_by_role("link", name="Download").click()
    assert json.loads((await (await saving.value).path()).read_bytes()) == record

    await jana.button("Send the link").click()
    await jana.dialog("Choose a chat").get_by_role("button", name=GROUP).click()
    assert "?startapp=" in await jana.text_box.input_value()
    await expect(jana.control("Return to the app")).to_be_visible()


async def test_quick_brings_two_people_to_one_table(visitor):
    await meet_by_quick_match(visitor.jana, visitor.petr)


async def test_the_app_leaves_the_focus_to_someone_who_is_typing(visitor):
    jana, petr = visitor.jana, visitor.petr
    await jana.says("/play")
    await jana.opens("Sit down at the table", under="Jana invites you")
    await petr.takes_the_phone()
    await petr.control("Join").focus()
    await visitor.page.keyboard.press("Enter")
    await petr.text_box.focus()
    await jana.hand.wait_for()
    await visitor.page.keyboard.type("Good luck")
    await expect(petr.text_box).to_have_value("Good luck")


async def test_the_app_goes_back_follows_the_theme_and_lives_on_out_of_sight(visitor):
    jana, petr, page = visitor.jana, visitor.petr, visitor.page
    await jana.goes_to(BOT)
    await jana.opens("Play Sedma")
    await jana.button("Play with friends").click()
    await jana.presses("Back in the app")
    await expect(jana.button("Play with friends")).to_be_visible()
    await expect(jana.control("Back in the app")).to_have_count(0)

    await page.get_by_role("button", name="Switch to the dark theme").click()
    await expect(jana.app.locator("html")).to_have_attribute("data-theme", "dark")

    async def is_active(active):
        await jana.app.wait_for_function(f"() => Telegram.WebApp.isActive === {active}", polling=20)

    await jana.presses("Minimise the app")
    await is_active("false")
    await jana.says("/help", BOT)
    await jana.presses("Return to the app")
    await is_active("true")

    await petr.takes_the_phone()
    await visitor.zuzana.takes_the_phone()
    await is_active("false")
    await jana.takes_the_phone()
    await is_active("true")
    [socket] = jana.sockets
    assert not socket.is_closed()

    await jana.app.evaluate("Telegram.WebApp.close()")
    await expect(jana.frame).to_have_count(0)


async def test_a_newcomer_lets_the_bot_write_and_shares_an_invitation(visitor):
    newcomer, petr = visitor.newcomer, visitor.petr
    await newcomer.says("/play")
    await newcomer.opens("Sit down at the table")
    await newcomer.dialog("Allow messages?").get_by_role("button", name="Allow").click()
    code = await newcomer.table_code()

    for choice in ("Cancel", GROUP):
        await newcomer.button("Send an invitation").click()
        dialog = newcomer.dialog("Send this to a chat")
        await expect(dialog).to_contain_text("Come and play Sedma with me")
        await dialog.get_by_role("button", name=choice).click()
    await petr.opens("Sit down at the table", under="via")
    assert (await petr.told(lambda view: view["phase"] == "playing"))["table"] == code

    await newcomer.presses("Minimise the app")
    await newcomer.goes_to(BOT)
    await expect(newcomer.pane.get_by_text("You have allowed this bot")).to_be_visible()


async def test_two_people_in_one_browser_keep_their_own_settings_and_frames(visitor):
    jana, petr = visitor.jana, visitor.petr
    for person in (jana, petr):
        await person.says("/start", BOT)
        await person.opens("Play Sedma")
    await jana.button("Settings").click()
    await jana.choose("Language", "Čeština")
    await expect(jana.app.locator("html")).to_have_attribute("lang", "cs")

    close = json.dumps({"eventType": "web_app_close"})
    await visitor.page.evaluate("event => postMessage(event, '*')", close)
    await petr.app.evaluate("Telegram.WebApp.close()")
    await petr.opens("Play Sedma")

    await expect(petr.button("Play with friends")).to_be_visible()
    await expect(jana.frame).to_be_visible()


async def test_links_lead_to_the_bot_and_its_menu_button_but_never_out_of_the_demo(visitor):
    newcomer = visitor.newcomer
    outside, start = "https://t.me/another_bot", "https://t.me/sedma_demo_bot?start=K7M2QX9P"
    await visitor.jana.says(f"{outside} {start}")

    await newcomer.presses(outside)
    await expect(newcomer.pane.get_by_text("That link leads out of the demo.")).to_be_visible()
    await newcomer.presses(start)
    await newcomer.presses("Start")
    await expect(newcomer.message("I can't find that table")).to_be_visible()

    await newcomer.opens("Sedma")
    await expect(newcomer.button("Play with friends")).to_be_visible()
