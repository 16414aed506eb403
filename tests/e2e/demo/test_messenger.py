"""The chat page itself: how it draws messages, and what its controls do."""

import json

import pytest
from playwright.async_api import expect

from sedma.bot.client import make_client
from sedma.demo.server import running
from sedma.runtime.settings import Settings
from tests.e2e.harness.devices import SMALLEST_PHONE
from tests.e2e.scenes.auditor import faults_in_place
from tests.support.redis.server import free_port

pytestmark = pytest.mark.timings(telegram_rate_scale=0.02)

WIDE = {"width": 1280, "height": 800}


async def open_chat(devices, url, viewport=WIDE, **options):
    profile = await devices.profile(viewport, hurried=False, reduced_motion="reduce", **options)
    page = await profile.new_page()
    await page.goto(f"{url}/chat")
    return page


def pane(page, name):
    return page.get_by_role("region", name=name, exact=True)


def button(place, name):
    return place.get_by_role("button", name=name).last


def switcher(page, name):
    return button(page.locator("nav.people"), name)


async def say(place, text):
    await place.get_by_role("textbox").first.fill(text)
    await place.get_by_role("textbox").first.press("Enter")


def ticks(page):
    return page.locator(".guide .done .step")


async def test_the_list_ticks_what_has_happened_and_a_reload_loses_nothing(demo, devices):
    page = await open_chat(devices, demo.url)
    jana, petr = pane(page, "Jana"), pane(page, "Petr")
    await button(page, "Type it for me").click()
    await expect(jana.get_by_role("textbox")).to_be_focused()
    await expect(ticks(page)).to_have_count(0)
    await page.keyboard.press("Enter")

    await button(jana, "Join").click()  # The host is seated already, so that is no join.
    await expect(jana.locator(".toast")).to_contain_text("You have a seat")
    await expect(ticks(page)).to_have_text(["Send /play in the group"])

    held = demo.api.hold("answerCallbackQuery")
    await button(petr, "Join").click()
    await expect(petr.locator(".spinner")).to_be_visible()
    held.set()
    await expect(petr.locator(".spinner")).to_have_count(0)
    await expect(jana.locator(".message")).to_contain_text(["/play", "Playing at table"])
    await expect(ticks(page)).to_have_count(2)

    await jana.get_by_role("textbox").fill("@sed")
    await page.keyboard.press("Tab")
    await jana.get_by_role("option", name="Sedma for 3").click()
    await expect(petr.locator(".message").last).to_contain_text("via @sedma_demo_bot")

    for person in (jana, petr):
        await say(person, "/quick")
    await expect(ticks(page)).to_have_count(4)

    await petr.get_by_role("textbox").fill("half a thought")
    await page.reload()
    await expect(petr.get_by_role("textbox")).to_have_value("half a thought")
    await expect(ticks(page)).to_contain_text(["/play", "Join", "/quick", "Invite"])

    await button(jana, "Open the table").click()
    await expect(jana.locator("iframe")).to_be_visible()
    await switcher(page, "Petr").click()
    await button(page, "Fill a table of four").click()
    await button(page, "Set it up").click()
    await expect(jana.locator("iframe")).to_have_count(0)
    await expect(page.get_by_text("plays on autopilot")).to_have_count(3)
    await page.keyboard.press("Enter")
    await expect(ticks(page)).to_have_count(6)
    await button(petr, "Otevřít stůl").click()
    # An app that is still loading takes the focus when its table appears.
    await expect(petr.frame_locator("iframe").locator(".seat").first).to_be_visible()

    await button(page, "Send /play in the group").click()
    await button(page, "Type it for me").click()  # It must get past the open app.
    await expect(petr.get_by_role("textbox")).to_be_focused()

    await button(petr, "Return to the app").click()
    await button(page.locator(".guide"), "Open the table").click()
    await button(page, "Go to the group").click()
    await expect(button(petr, "Return to the app")).to_be_visible()

    await button(page, "Challenge someone").click()
    await button(page, "Prepare the reply").click()
    await expect(petr.get_by_role("textbox")).to_be_focused()
    await page.keyboard.press("Enter")
    await expect(ticks(page)).to_have_count(7)

    latecomer = await open_chat(devices, demo.url)
    await expect(ticks(latecomer).first).to_have_text("Send /play in the group")


async def test_text_stays_text_and_a_mention_or_reply_stands_out(demo, devices):
    page = await open_chat(devices, demo.url, SMALLEST_PHONE)
    jana, matus = pane(page, "Jana"), pane(page, "Matúš")
    await jana.get_by_role("textbox").fill("🃏 <b>hi</b> @matu")
    await jana.get_by_role("option", name="Matúš").click()
    await page.keyboard.press("Enter")
    await expect(switcher(page, "Matúš")).to_have_accessible_name("Matúš unread: 1, with a mention")
    await expect(switcher(page, "Petr")).to_have_accessible_name("Petr unread: 2")

    await switcher(page, "Matúš").click()
    await expect(matus.locator(".message .text")).to_have_text("🃏 <b>hi</b> Matúš")
    await expect(matus.locator(".text-link")).to_have_text("Matúš")
    await expect(switcher(page, "Matúš")).to_have_accessible_name("Matúš")
    await button(matus, "Reply").click()
    await say(matus, "x" * 4097)
    await expect(matus.locator(".toast")).to_contain_text("at most 4096")
    await say(matus, "x" * 200)
    await expect(matus.locator(".message .quote")).to_contain_text("<b>hi</b>")
    await expect(switcher(page, "Jana")).to_have_accessible_name("Jana unread: 2, with a mention")

    await say(matus, "/play")
    await matus.locator(".keyboard").wait_for()
    await button(matus, "Commands").click()
    assert await page.evaluate(
        "[...document.querySelectorAll('.page, .history-box, .pane')]"
        ".every((box) => box.scrollWidth <= box.clientWidth)"
    )
    for theme in ("light", "dark"):
        await page.emulate_media(color_scheme=theme)
        await expect(page.locator("html")).to_have_attribute("data-theme", theme)
        assert await faults_in_place(page, theme) == []


async def test_a_newcomer_starts_the_bot_changes_language_and_blocks_it(demo, devices):
    page = await open_chat(devices, demo.url)
    await switcher(page, "Matúš").click()
    matus = pane(page, "Matúš")
    await button(matus, "Sedma bot").click()
    await expect(matus.get_by_role("textbox")).to_have_count(0)
    await button(matus, "Start").click()
    await expect(matus.locator(".message").last).to_contain_text("Ahoj, Matúš")

    await button(matus, "Matúš: settings").click()
    await matus.get_by_role("combobox").select_option("en")
    await matus.get_by_role("switch", name="Block the bot").click()
    await page.keyboard.press("Escape")
    await expect(button(matus, "Matúš: settings")).to_be_focused()
    await button(matus, "Unblock the bot").click()

    await matus.get_by_role("textbox").fill("/ru")
    await expect(matus.get_by_role("option")).to_have_text(["/rules How to play"])
    for key in ("ArrowDown", "Enter"):
        await page.keyboard.press(key)
    await expect(matus.locator(".text-bold", has_text="How to play Sedma")).to_be_visible()
    await button(matus.locator(".message"), "/rules").click()
    await expect(matus.locator(".message", has_text="How to play Sedma")).to_have_count(2)


async def test_buttons_copy_alert_and_begin_an_inline_query(demo, devices, http):
    async def bot_calls(method, **params):
        async with http.post(f"{demo.api.url}/bot{demo.api.token}/{method}", data=params) as answer:
            assert answer.status == 200, await answer.text()

    row = [
        {"text": "Copy", "copy_text": {"text": "ABCD 2345"}},
        {"text": "Pass on", "switch_inline_query": "4"},
        {"text": "Warn", "callback_data": "warn"},
    ]
    markup = json.dumps({"inline_keyboard": [row]})
    await bot_calls("sendMessage", chat_id=demo.people.group.id, text="Try", reply_markup=markup)
    page = await open_chat(devices, demo.url, permissions=["clipboard-read", "clipboard-write"])
    jana = pane(page, "Jana")

    await button(jana, "Copy").click()
    await expect(jana.locator(".toast")).to_have_text("Copied.")
    assert await page.evaluate("navigator.clipboard.readText()") == "ABCD 2345"

    await button(jana, "Pass on").click()
    await button(jana.get_by_role("dialog"), "Sedma").click()
    await expect(jana.get_by_role("option")).to_contain_text(["Sedma for 4"])
    await expect(jana.get_by_role("log")).to_have_accessible_name("Messages: Sedma")

    # The bot has no alerts, so its answer is made into one on the way.
    held = demo.api.hold("answerCallbackQuery")
    await button(pane(page, "Petr"), "Warn").click()
    call = await demo.api.called("answerCallbackQuery")
    call.params.update(text="Mind the clock", show_alert="true")
    held.set()
    await expect(pane(page, "Petr").get_by_role("alert")).to_have_text("Mind the clock")


async def test_the_page_outlasts_a_restart_in_the_visitors_language(devices, redis_url, timings):
    settings = Settings(port=free_port(), pace=0)
    async with running(settings, redis_url, timings) as demo:
        page = await open_chat(devices, demo.url, SMALLEST_PHONE, locale="cs-CZ")
        await expect(page.get_by_text("Simulace, ne Telegram.")).to_be_visible()
        await button(pane(page, "Petr"), "Sedma bot").click()
        await button(page, "Hrát Sedmu").click()
        await page.frame_locator("iframe").get_by_role("button").first.wait_for()
        await button(page, "Zmenšit aplikaci").click()
        await button(page, "U Sedmy").click()
    await expect(page.get_by_text("Připojuji se")).to_be_visible()
    await say(page, "/play")
    await expect(page.locator(".toast")).to_contain_text("není dostupný")

    async with running(settings, redis_url, timings):
        await expect(page.get_by_text("Připojuji se")).to_be_hidden()
        await expect(page.locator(".toast")).to_contain_text("Ukázka se restartovala")
        await expect(page.locator("iframe")).to_have_count(0)
        await page.keyboard.press("Enter")
        await expect(button(page, "Přidat se")).to_be_visible()


async def test_a_mention_by_id_stands_out_and_a_deleted_message_goes(demo, devices):
    page = await open_chat(devices, demo.url)
    group = demo.people.group
    [petr] = [user for user in demo.people.users.values() if user.name == "Petr"]
    html = f'<a href="tg://user?id={petr.id}">Petr</a>, your turn'
    async with make_client(demo.api.token, demo.api.url) as client:
        call = await client.send_message(group.id, html, parse_mode="HTML")
        await expect(pane(page, "Petr").locator(".mentions .text-link")).to_have_text("Petr")
        await expect(pane(page, "Jana").locator(".message:not(.mentions)")).to_have_count(1)
        await call.delete()
    await expect(page.locator(".message")).to_have_count(0)
