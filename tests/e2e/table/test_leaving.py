from playwright.async_api import expect

from tests.e2e.harness.staging import Stage, staged_view
from tests.support.telegram import sign_launch

RULES = {"target": 10, "burning": "off"}


async def test_leaving_resigning_a_reaction_and_a_rematch(devices, server, sign_in):
    petr = await sign_in(server.url, 2, "Petr")
    code = (await petr.ask("create", players=2, rules=RULES))["table"]
    jana = await devices.phone(server, sign_launch(1, start_param=code))
    await jana.hand.wait_for()

    await jana.through_menu("Leave the table", "Leave the table")
    await jana.app.get_by_role("button", name="Petr").first.click()
    await jana.through_menu("Well played")
    assert (await petr.until("reaction"))["reaction"] == "well_played"
    await petr.send("react", table=code, reaction="thanks")
    await expect(jana.app.get_by_role("alert")).to_contain_text("Thanks")

    await petr.send("leave", table=code)
    await expect(jana.text("computer plays")).to_be_visible()
    await petr.send("join", table=code)
    await expect(jana.text("computer plays")).to_have_count(0)

    await jana.through_menu("Resign", "Resign")
    await expect(jana.match_result).to_contain_text(
        "You lose the match\u2068Petr\u2069 winsYou resigned."
    )
    await petr.send("rematch", table=code)
    await jana.button("Accept the rematch").click()
    again = await petr.sees(lambda view: view["table"] != code and view["phase"] == "playing")

    await petr.send("resign", table=again["table"])
    await expect(jana.match_result).to_contain_text("You win the match!\u2068Petr\u2069 resigned.")


async def test_a_seat_that_the_computer_has_taken_can_be_taken_back(devices, server, sign_in):
    petr = await sign_in(server.url, 2, "Petr")
    code = (await petr.ask("create", players=2, rules=RULES))["table"]
    jana = await devices.phone(server, sign_launch(1, start_param=code))
    await jana.hand.wait_for()
    await (await sign_in(server.url, 1)).send("leave", table=code)

    await expect(jana.text("The computer is playing for you")).to_be_visible()
    await jana.button("Take my seat back").click()

    await expect(jana.text("The computer is playing for you")).to_have_count(0)


async def test_a_long_wait_can_be_ended_and_a_deserted_table_says_so(devices, local_server):
    def waiting(**changes):
        return staged_view(2, deal={"to_move": 1}, legal=[], **changes)

    stage = Stage(waiting(replace_in=60_000))
    player = await stage.open(devices, local_server, await devices.profile())
    await player.hand.wait_for()
    await expect(player.button("Let the computer play")).to_have_count(0)

    stage.show(waiting(replace_in=300))
    await player.button("Let the computer play").click()
    assert (await stage.moves.get())["seat"] == 1

    stage.show(waiting(phase="finished", ending="deserted"))
    await expect(player.match_result).to_contain_text("The table is closedNobody came back")


async def test_each_way_out_of_a_timed_match_first_says_what_it_costs(devices, local_server):
    rated = {"kind": "quick", "rated": True, "clock": 30}
    stage = Stage(staged_view(2, cancellable=True, **rated))
    player = await stage.open(devices, local_server, await devices.profile())
    question = player.app.get_by_role("dialog")

    await player.through_menu("Cancel the match")
    await expect(question).to_contain_text("it is unrated and counts for nobody")
    stage.show(staged_view(2, **rated))
    await expect(question).to_contain_text("if you do not, you lose. This match is rated.")
    await player.button("Cancel").click()

    await player.button("Back").click()
    await expect(question).to_contain_text("Unless you come back and play, you lose.")
    await player.button("Go anyway").click()
    await expect(player.button("Play with friends")).to_be_visible()
