from playwright.async_api import expect

from tests.e2e.harness.devices import SMALLEST_PHONE
from tests.e2e.harness.network import Network
from tests.e2e.harness.staging import Stage, staged_view
from tests.support.telegram import sign_launch

NEWCOMER = "New here? Learn in a minute"


async def follow(player, note, card):
    await expect(player.text(note)).to_be_visible()
    await player.hand.get_by_role("button", name=card).click()


async def test_the_lesson_forgives_a_wrong_card_and_a_lost_socket_and_ends_in_a_game(
    devices, local_server
):
    network, profile = Network(), await devices.profile(SMALLEST_PHONE)
    await profile.route_web_socket("**/ws", network.relay)
    jana = await devices.tab(local_server.url, profile)
    await jana.button(NEWCOMER).click()
    await expect(jana.text("U stands for unter, and O for ober")).to_be_visible()
    await jana.button("Start").click()

    await expect(jana.text("The strip “K 7 takes” says")).to_be_visible()
    await expect(jana.app.locator(".stake")).to_contain_text("K7takes")
    await follow(jana, "tap your king", "ace of hearts")
    await expect(jana.text("no card is higher")).to_be_visible()
    await expect(jana.playable).to_have_count(4)
    await follow(jana, "no card is higher", "king of leaves")
    await follow(jana, "Start cheaply", "eight of bells")
    await follow(jana, "you may fight on", "seven of hearts")
    await expect(jana.text("Save your seven")).to_be_visible()
    await jana.button("Let it go").click()

    await expect(jana.text("Play your seven")).to_be_visible()
    network.go_silent()
    await follow(jana, "Play your seven", "seven of hearts")
    network.live = network.dead  # The move is lost; now the socket closes too.
    await network.cut()

    await follow(jana, "Lead an ace", "ace of leaves")
    await follow(jana, "That is turning the round", "ace of hearts")
    await follow(jana, "We skip to the end", "nine of bells")
    await jana.button("Play a real game").click()

    view = await jana.told(lambda view: view["phase"] == "playing")
    assert view["seats"][1]["computer"] == "easy"
    assert len(await jana.cards()) == 4


async def test_a_skipped_lesson_is_not_pressed_again_and_starts_anew(devices, local_server):
    jana = await devices.tab(local_server.url)
    await jana.button(NEWCOMER).click()
    await jana.button("Start").click()
    await follow(jana, "tap your king", "king of leaves")
    await jana.button("Skip").click()

    await jana.button("Rules").click()
    await expect(jana.app.get_by_role("figure").first).to_contain_text("A king takes a king")
    await jana.button("Try it in a minute").click()
    await jana.button("Start").click()
    await expect(jana.text("tap your king")).to_be_visible()

    await jana.page.reload()
    await expect(jana.button("Lesson")).to_be_visible()
    await expect(jana.button(NEWCOMER)).to_have_count(0)


async def test_a_hint_shows_once_and_not_at_all_when_switched_off(devices, local_server):
    stage = Stage(staged_view(2))
    jana = await stage.open(devices, local_server, await devices.profile())
    hint = jana.text("You lead: play any card")
    prompt = jana.app.get_by_role("strong").filter(has_text="Your turn: lead")
    await expect(hint).to_be_visible()
    await jana.page.reload()
    await expect(prompt).to_be_visible()

    await jana.page.evaluate("localStorage.clear(); localStorage['sedma.v1.hints'] = false")
    await jana.page.reload()
    await expect(prompt).to_be_visible()
    await expect(hint).to_have_count(0)


async def test_the_red_kings_hint_leaves_the_leader_the_prompt(devices, local_server):
    stage = Stage(staged_view(3, ["9h", "8h"], deal={"to_move": 2}, legal=[]))
    jana = await stage.open(devices, local_server, await devices.profile())
    await expect(jana.trick).to_have_count(2)
    deal = {"solo": 2, "side": [0, 1]}
    stage.show(staged_view(3, ["9h", "8h", "Kh"], deal=deal | {"to_move": 1}, legal=[]))
    note = jana.app.locator(".table-note").filter(has_text="The red king takes like a seven")
    await expect(note).to_be_visible()

    choice = {"hand": ["9b", "Ua"], "legal": ["9b", "pass"]}
    stage.show(staged_view(3, ["9h", "8h", "Kh"], deal=deal | {"deciding": True}, **choice))
    await expect(note).to_contain_text("Take it to turn the round, or let it go")


async def test_a_won_trick_leaves_the_felt_under_the_hint_to_lead(devices, local_server):
    stage = Stage(staged_view(2, ["8h"], deal={"to_move": 1}, legal=[]))
    jana = await stage.open(devices, local_server, await devices.profile())
    await expect(jana.trick).to_have_count(1)

    won = staged_view(2, ["8h", "9l"])["deal"]["trick"] | {"holder": 0}
    stage.show(staged_view(2, deal={"tricks": 1, "last_trick": won}))

    await expect(jana.text("You lead: play any card")).to_be_visible()
    await expect(jana.trick).to_have_count(0)


async def test_the_lesson_is_felt(devices, server):
    jana = await devices.phone(server, sign_launch(1))
    await jana.button(NEWCOMER).click()
    await jana.button("Start").click()
    await follow(jana, "tap your king", "king of leaves")

    await jana.telegram.received("web_app_trigger_haptic_feedback", impact_style="light")
