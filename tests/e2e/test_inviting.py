from urllib.parse import parse_qs, urlsplit

from playwright.async_api import expect

from tests.support.telegram import sign_launch


async def test_a_wrong_code_can_be_corrected_and_typed_in_any_case(devices, start_server):
    server = await start_server()
    host = await devices.tab(server.url)
    await host.open_table(3)
    code = await host.table_code()
    friend = await devices.tab(server.url)

    await friend.join(code[:-1])
    await expect(friend.app.get_by_role("alert")).to_have_text("No table has this code.")
    await expect(friend.app.get_by_role("textbox")).to_have_value(code[:-1])
    await friend.join(f" {code[:4]}-{code[4:]} ".lower())

    assert await friend.table_code() == code
    await expect(host.text("Guest 2")).to_be_visible()
    await expect(host.text("The game starts when 1 more player joins.")).to_be_visible()


async def test_the_invitation_is_shared_through_telegram_or_copied(devices, start_with_bot):
    profile = await devices.profile(permissions=["clipboard-read", "clipboard-write"])
    jana = await devices.phone(await start_with_bot(), sign_launch(1), profile)
    await jana.open_table()
    link = f"https://t.me/sedma_test_bot?startapp={await jana.table_code()}"

    await jana.button("Send an invitation").click()
    await jana.button("Copy").click()

    shared = urlsplit((await jana.telegram.received("web_app_open_tg_link"))["path_full"])
    assert (shared.path, parse_qs(shared.query)["url"]) == ("/share/url", [link])
    await expect(jana.text("Link copied")).to_be_visible()
    assert await jana.page.evaluate("navigator.clipboard.readText()") == link


async def test_going_back_keeps_the_seat_and_leaving_gives_it_up(devices, start_with_bot):
    jana = await devices.web(await start_with_bot(), sign_launch(1))
    await jana.telegram.received("web_app_ready")
    await jana.open_table()
    await jana.table_code()
    await jana.telegram.received("web_app_setup_back_button", is_visible=True)

    await jana.telegram.send("back_button_pressed")
    await jana.app.get_by_role("button", name="Waiting for players").click()
    await jana.button("Leave the table").click()

    await expect(jana.button("New table")).to_be_visible()
    await expect(jana.text("Your tables")).to_have_count(0)
