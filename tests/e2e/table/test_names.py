from playwright.async_api import expect

from tests.support.telegram import sign_launch


async def test_a_forgotten_name_leaves_a_result_and_a_history(devices, server, sign_in):
    petr = await sign_in(server.url, 2, "Petr")
    code = (await petr.ask("create", players=2))["table"]
    table = await devices.phone(server, sign_launch(1, start_param=code))
    await table.hand.wait_for()
    await petr.send("resign", table=code)
    await expect(table.match_result).to_contain_text("Petr")
    history = await devices.phone(server, sign_launch(1))
    await history.button("Profile").click()
    rows = history.app.locator(".history")
    await expect(rows).to_contain_text("Petr")

    await petr.send("forget")

    await expect(table.match_result).to_contain_text("Guest 1")
    await expect(rows).to_contain_text("Guest 1")
    for player in (table, history):
        await expect(player.app.locator("body")).not_to_contain_text("Petr")
