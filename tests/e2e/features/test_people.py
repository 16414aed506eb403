"""Challenges, blocks and rematches, with Jana in the app and Petr on a socket."""

from playwright.async_api import expect

from tests.e2e.harness.loop import async_fixture
from tests.support.sockets import eventually
from tests.support.telegram import sign_launch

PETR = "\u2068Petr\u2069"


@async_fixture
async def met(devices, server, sign_in):
    """Petr has just resigned their first match, and Jana sees its result."""
    petr = await sign_in(server.url, 2, "Petr")
    code = (await petr.ask("create", players=2, rules={"burning": "off"}))["table"]
    jana = await devices.phone(server, sign_launch(1, "Jana", start_param=code))
    await jana.hand.wait_for()
    await petr.send("resign", table=code)
    await jana.match_result.wait_for()

    async def counted():
        await jana_too.send("people")
        return (await jana_too.until("people"))["people"]

    jana_too = await sign_in(server.url, 1, "Jana")
    await eventually(counted)
    return jana, petr, code


async def waiting_room(player):
    return (await player.told(lambda view: view["phase"] == "waiting" and "kept" in view))["table"]


async def test_a_challenge_is_declined_and_then_accepted_and_a_block_is_undone(met):
    jana, petr, _ = met
    await jana.button("Home").click()
    await jana.button("People").click()
    await expect(jana.app.get_by_role("listitem")).to_contain_text("PetrYou lead 1 : 0")

    await jana.button(f"Block {PETR}").press("Enter")
    await expect(jana.button(f"Unblock {PETR}")).to_be_focused()
    await expect(jana.button(f"Challenge {PETR}")).to_have_count(0)
    await jana.page.keyboard.press("Enter")
    await jana.button(f"Challenge {PETR}").click()

    await expect(jana.app.get_by_role("region", name="Waiting for")).to_contain_text("Petr")
    await expect(jana.text("The game starts when the invited player accepts.")).to_be_visible()
    await expect(jana.text("Invite friends")).to_have_count(0)
    await petr.send("decline", table=await waiting_room(jana))
    await expect(jana.match_result).to_contain_text(f"No match{PETR} declined.")

    await jana.button("Home").click()
    await jana.button("Profile").click()
    await expect(jana.app.get_by_role("listitem")).to_contain_text(f"{PETR} resigned.")
    await jana.button(f"Challenge {PETR}").click()
    await petr.send("join", table=await waiting_room(jana))
    await jana.hand.wait_for()


async def test_a_rematch_is_withdrawn_and_declined_and_a_host_calls_and_withdraws(met):
    jana, petr, code = met

    async def offer():
        await petr.send("rematch", table=code)
        await expect(jana.match_result).to_contain_text(f"{PETR} offers a rematch.")
        await expect(jana.match_result).to_contain_text("The match will be unrated.")
        return jana.views[-1]["rematch"]

    await petr.send("leave", table=await offer())
    await expect(jana.match_result).not_to_contain_text("offers")
    await expect(jana.button("Accept the rematch")).to_have_count(0)

    second = await offer()
    await jana.match_result.get_by_role("button", name="Decline").click()
    await petr.sees(lambda view: view["table"] == second and view.get("end_reason") == "declined")
    await expect(jana.match_result).to_contain_text("You declined the rematch.")

    await jana.button("Rematch").click()
    await jana.button("Withdraw the rematch").click()
    await jana.open_table(3)
    await jana.button("Call someone you have played").click()
    await jana.button(f"Call {PETR}").click()
    await expect(jana.app.get_by_role("dialog")).to_have_count(0)
    await jana.button(f"Withdraw the seat kept for {PETR}").click()
    await expect(jana.text("Free seat")).to_have_count(2)
