import time

from playwright.async_api import expect

from tests.e2e.harness.telegram_clients import launch_url
from tests.support.telegram import sign_launch

HOUR = 3600


async def test_old_launch_data_signs_in_again_and_again(devices, server):
    init_data = sign_launch(1, "Jana", auth_date=time.time() - 20 * HOUR)

    for _ in range(2):
        jana = await devices.phone(server, init_data)
        await expect(jana.text("Playing as")).to_contain_text("Jana")


async def test_refused_launch_data_gets_a_clear_message_and_no_retries(devices, server):
    refusals = [
        (sign_launch(1, auth_date=time.time() - 100 * HOUR), "Your sign-in has expired"),
        (sign_launch(1, "Jana").replace("Jana", "Jane"), "Could not sign you in"),
        ("", "Could not sign you in"),
    ]
    for init_data, message in refusals:
        profile = await devices.profile(hurried=False)
        await profile.clock.install()
        jana = await devices.phone(server, init_data, profile)
        await expect(jana.text(message)).to_be_visible()

        await jana.telegram.send("visibility_changed", is_visible=False)
        await jana.telegram.send("visibility_changed", is_visible=True)
        await profile.clock.run_for(60_000)
        await jana.button("Close").click()

        await jana.telegram.received("web_app_close")
        assert len(jana.sockets) == 1


async def test_a_name_shows_literally(devices, server):
    name = "Jiří + & <b>"
    jiri = await devices.phone(server, sign_launch(1, name, query_id="AAH", novelty="x"))
    await expect(jiri.text("Playing as")).to_contain_text(name)
    await jiri.open_table()

    by_link = sign_launch(2, chat_instance="-9007199254740993", start_param=await jiri.table_code())
    jana = await devices.web(server, by_link)

    await expect(jana.app.get_by_role("region", name="Trick")).to_contain_text(name)
    await expect(jana.app.locator("b")).to_have_count(0)


async def test_browser_storage_is_no_identity(devices, server):
    tab = await devices.phone(server, sign_launch(1, "Jana"))
    await tab.open_table(computers=1)
    await tab.playable.first.wait_for()
    cards = await tab.cards()
    await tab.button("Back").click()
    await expect(tab.text("Your tables")).to_be_visible()

    await tab.page.goto(launch_url(server, sign_launch(2, "Petr")))
    await expect(tab.text("Playing as")).to_contain_text("Petr")
    await tab.join(tab.views[-1]["table"])
    await expect(tab.text("You are watching")).to_be_visible()
    await tab.button("Rules").click()
    await expect(tab.app.get_by_role("dialog")).to_contain_text("At this table")
    await tab.button("Close").click()
    assert (tab.views[-1]["seat"], tab.views[-1]["hand"]) == (None, [])
    await tab.button("Back").click()
    await expect(tab.text("Playing as")).to_be_visible()
    await expect(tab.text("Your tables")).to_have_count(0)

    # With no launch data, the SDK would offer the last account's from storage.
    await tab.page.goto(server.url)
    await expect(tab.text("Could not sign you in")).to_be_visible()

    framed = await devices.web(server, sign_launch(1, "Jana"))
    await framed.app.get_by_role("button", name="Your turn").click()
    assert await framed.cards() == cards


async def test_the_app_speaks_the_language_of_telegram(devices, server):
    for language, label in [("cs", "Hrát s kamarády"), ("sk", "Hrať s kamarátmi")]:
        player = await devices.phone(server, sign_launch(1, language=language))
        await expect(player.button(label)).to_be_visible()
        await expect(player.app.locator("html")).to_have_attribute("lang", language)
