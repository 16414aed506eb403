import json
import re

from playwright.async_api import expect

from tests.e2e.harness.network import Network
from tests.e2e.harness.player import on_turn
from tests.support.sockets import eventually
from tests.support.telegram import sign_launch


async def test_a_reload_and_a_second_device_have_the_same_seat_and_hand(devices, server):
    phone = await devices.phone(server, sign_launch(1))
    await phone.open_table(computers=1)
    await phone.playable.first.wait_for()
    cards = await phone.cards()

    await phone.page.evaluate("sessionStorage.clear(); localStorage.clear()")
    await phone.page.reload()
    laptop = await devices.web(server, sign_launch(1))
    await laptop.app.get_by_role("button", name="Your turn").click()

    assert await phone.cards() == await laptop.cards() == cards
    played = await laptop.playable.first.get_by_role("img").get_attribute("aria-label")
    await laptop.playable.first.click()
    await expect(phone.hand.get_by_role("img", name=played.split(",")[0])).to_have_count(0)


async def test_a_reload_does_not_follow_the_launch_link_again(devices, server):
    jana = await devices.phone(server, sign_launch(1))
    await jana.open_table(3)
    petr = await devices.phone(server, sign_launch(2, start_param=await jana.table_code()))
    await petr.button("Leave the table").click()
    await petr.button("Play the computer").click()
    await petr.playable.first.wait_for()
    cards = await petr.cards()

    await petr.page.reload()

    assert await petr.cards() == cards
    await expect(jana.text("Free seat")).to_have_count(2)


async def test_a_silent_socket_is_replaced_and_its_late_close_changes_nothing(devices, server):
    network, profile = Network(), await devices.profile()
    await profile.route_web_socket("**/ws", network.relay)
    jana = await devices.phone(server, sign_launch(1, "Jana"), profile)
    await jana.open_table()
    code = await jana.table_code()

    network.go_silent()
    petr = await devices.phone(server, sign_launch(2, "Petr", start_param=code))
    await petr.hand.wait_for()
    await jana.telegram.send("visibility_changed", is_visible=False)
    await jana.telegram.send("visibility_changed", is_visible=True)

    assert len(await jana.cards()) == 4
    await network.dead[0].close()
    leader, other = await on_turn(jana, petr)
    await leader.move()
    await other.move()
    await expect(petr.log.filter(has_text=re.compile(" (lead|play)s? .* of "))).to_have_count(2)
    await expect(petr.text("away")).to_have_count(0)

    await jana.page.close()
    await expect(petr.text("away")).to_be_visible()


async def test_a_rematch_that_is_asked_for_while_the_app_wakes_goes_on(devices, server):
    held = []

    def relay(app):
        def pass_on(frame):
            kind = json.loads(frame)["type"]
            if kind == "join" or held:
                held.append(frame)
            else:
                socket.send(frame)
            while kind == "rematch" and held:
                socket.send(held.pop(0))

        socket = app.connect_to_server()
        app.on_message(pass_on)

    profile = await devices.profile()
    await profile.route_web_socket("**/ws", relay)
    jana = await devices.phone(server, sign_launch(1), profile)
    await jana.open_table(computers=1)
    await jana.play_until("Result of the match")

    await jana.page.evaluate("dispatchEvent(new Event('online'))")
    await eventually(lambda: held)
    await jana.button("Play again").click()

    await expect(jana.match_result).to_have_count(0)
    await jana.play_until("Result of the match")
