import re

import pytest
from playwright.async_api import expect

from sedma_engine import Rules
from tests.e2e.harness.devices import SMALLEST_PHONE
from tests.e2e.harness.staging import LONGEST_TRICK, Stage, staged_view
from tests.e2e.scenes import positions
from tests.support.endings import endings
from tests.support.telegram import sign_launch

ON_ITS_SIDE = {"width": 568, "height": 320}
PLACES = """() => [...document.querySelectorAll("main > :not([role=log]), .seat, .pile, .talon")]
  .map(part => part.getBoundingClientRect().toJSON())"""
# What lies at the corner of each card where its index is: the card itself, unless covered or off.
INDICES_IN_SIGHT = """cards => cards.every(card => {
  const {left, top, width} = card.getBoundingClientRect();
  return card.contains(document.elementFromPoint(left + width * 0.36, top + width * 0.25));
})"""
CLEAR_OF_INSETS = """() => [...document.querySelectorAll("button, .seat, .pile, .talon")]
  .map(part => part.getBoundingClientRect())
  .every(({top, bottom}) => top >= 47 + 46 && bottom <= 640 - 34)"""


@pytest.mark.parametrize("screen", [SMALLEST_PHONE, ON_ITS_SIDE], ids=["upright", "on its side"])
async def test_the_longest_trick_moves_nothing_and_hides_no_index(devices, local_server, screen):
    for players in (2, 3, 4):
        stage = Stage(staged_view(players))
        player = await stage.open(devices, local_server, await devices.profile(screen))
        await player.hand.wait_for()
        before = await player.page.evaluate(PLACES)

        stage.show(staged_view(players, LONGEST_TRICK[: 4 * players], hand=[], legal=["pass"]))

        await expect(player.trick).to_have_count(4 * players)
        after = await player.page.evaluate(PLACES)
        assert after == [pytest.approx(place, abs=0.1) for place in before]
        assert await player.trick.evaluate_all(INDICES_IN_SIGHT)
        for place in before:
            assert 0 <= place["left"] <= place["right"] <= screen["width"]
            assert 0 <= place["top"] <= place["bottom"] <= screen["height"]


async def test_a_burn_is_offered_only_when_legal_and_its_result_explains_it(devices, local_server):
    stage = Stage(staged_view(2))
    player = await stage.open(devices, local_server, await devices.profile())
    await expect(player.playable).to_have_count(4)
    await expect(player.button("Burn the hand")).to_have_count(0)

    kings = ["Kh", "Kb", "Kl", "Ka"]
    stage.show(staged_view(2, hand=kings, legal=[*kings, "burn"]))
    await player.button("Burn the hand").click()
    assert await stage.moves.get() == "burn"
    award = {"seats": [0], "cause": "hand_burn", "game_points": 4}
    burnt = {
        "to_move": None,
        "burns": [{"seat": 0, "cards": kings, "from_hand": True}],
        "result": {"reason": "hand_burn", "winners": [0], "game_points": [4, 0]},
        "tally": {"game_points": [4, 0], "awards": [award], "sides": []},
    }
    stage.show(staged_view(2, deal=burnt, hand=kings, legal=[], score=[4, 0]))

    result = player.app.get_by_role("dialog", name="Result of the deal")
    await expect(result).to_contain_text("You win the deal")
    await expect(result).to_contain_text(re.compile(r"\+4.You. for a burn from the hand"))
    await expect(result.get_by_role("img", name="king")).to_have_count(4)


async def test_the_leader_turns_the_round_with_a_taking_card_or_lets_it_go(devices, local_server):
    def deciding(holder):
        view = staged_view(4, ["Th", "Tb", "Ta", "7h"], legal=["Tl", "pass"])
        view["deal"] |= {"deciding": True, "takers": ["Tl"]}
        view["deal"]["trick"]["holder"] = holder
        return view

    stage = Stage(deciding(holder=3))
    player = await stage.open(devices, local_server, await devices.profile())
    await expect(player.playable).to_have_accessible_name("ten of leaves, takes")
    await expect(player.button("Let it go")).to_be_enabled()
    await player.playable.dblclick()

    stage.show(deciding(holder=2))
    await player.button("Leave to partner").click()

    assert [await stage.moves.get(), await stage.moves.get()] == ["Tl", "pass"]


async def test_the_red_king_is_announced_in_the_hand_and_when_unmasked(devices, local_server):
    hand = ["Kh", "Ua", "Oa", "Kb"]
    stage = Stage(staged_view(3, deal={"solo": 0}, hand=hand, legal=hand))
    player = await stage.open(devices, local_server, await devices.profile(hurried=False))
    await expect(player.button("king of hearts, red king")).to_be_visible()
    await expect(player.log.filter(has_text="You have the red king")).to_have_count(1)

    stage.show(staged_view(3, ["9h", "8h"], deal={"number": 1, "to_move": 2}, legal=[]))
    await expect(player.trick).to_have_count(2)
    await expect(player.app.locator(".seat-tag")).to_have_count(0)
    stage.show(staged_view(3, ["9h", "8h", "Kh"], deal={"number": 1, "solo": 2, "side": [0, 1]}))

    await expect(player.app.locator(".moment")).to_contain_text("Petr\u2069 plays alone")
    await expect(player.app.locator(".seat-tag")).to_have_text(["partner", "red king"])


async def test_the_last_trick_can_be_looked_at_again(devices, local_server):
    last = staged_view(2, ["8h", "Ab", "8l", "7b"])["deal"]["trick"]
    stage = Stage(staged_view(2, deal={"tricks": 1, "last_trick": last}))
    player = await stage.open(devices, local_server, await devices.profile())

    await player.button("Last trick").click()

    sheet = player.app.get_by_role("dialog", name="Last trick")
    await expect(sheet).to_contain_text("takes the trick: 30 points")
    own = sheet.get_by_role("listitem").filter(has_text="You").get_by_role("img")
    names = await own.evaluate_all("cards => cards.map(card => card.ariaLabel)")
    assert names == ["eight of hearts", "eight of leaves"]
    await player.page.keyboard.press("Escape")
    await expect(player.button("Last trick")).to_be_focused()


async def test_late_insets_cover_no_control_and_no_swipe_closes_the_app(devices, server):
    profile = await devices.profile({"width": 360, "height": 640})
    player = await devices.phone(server, sign_launch(1), profile)
    await player.open_table(4, computers=3)
    await player.playable.first.wait_for()

    await player.telegram.send("safe_area_changed", top=47, bottom=34, left=0, right=0)
    await player.telegram.send("content_safe_area_changed", top=46, bottom=0, left=0, right=0)

    await player.page.wait_for_function(CLEAR_OF_INSETS)
    for card in await player.hand.get_by_role("button").all():
        await card.click(trial=True)
    await player.telegram.received("web_app_setup_swipe_behavior", allow_vertical_swipe=False)


async def test_no_name_crowds_out_the_points_and_no_notice_hides_the_score(devices, local_server):
    last = staged_view(2, ["8h", "8l"])["deal"]["trick"]
    view = staged_view(2, deal={"tricks": 1, "last_trick": last, "to_move": 1}, legal=[])
    view["seats"][1]["name"] = "W" * 40
    stage = Stage(view)
    player = await stage.open(devices, local_server, await devices.profile(ON_ITS_SIDE))
    line = player.app.locator(".table-line").filter(has_text="takes the trick: 30 points")
    assert await line.evaluate("line => line.scrollWidth <= line.clientWidth")

    for screen in (ON_ITS_SIDE, SMALLEST_PHONE):
        await player.page.set_viewport_size(screen)
        stage.refuse("rate_limited")
        notice = await player.app.get_by_role("alert").bounding_box()
        score = await player.app.locator(".score").bounding_box()
        assert notice["y"] >= score["y"] + score["height"]

    stage.announce("Sedma will be down for a few minutes tonight. " * 3)
    banner = await player.app.get_by_role("region", name="Announcement").bounding_box()
    assert banner["y"] >= score["y"] + score["height"]
    assert banner["y"] + banner["height"] < (await line.bounding_box())["y"] / 2
    await player.page.set_viewport_size(ON_ITS_SIDE)
    banner = await player.app.get_by_role("region", name="Announcement").bounding_box()
    assert (
        banner["x"] + banner["width"]
        <= (await player.app.locator(".table-bar").bounding_box())["x"]
    )


async def test_on_its_side_a_result_needs_no_scrolling(devices, local_server):
    longest = endings(3, Rules(burning="bonus"))["bonus_to_loser"]
    stage = Stage(positions.view(longest))
    player = await stage.open(devices, local_server, await devices.profile(ON_ITS_SIDE))

    sheet = player.app.get_by_role("dialog", name="Result of the deal")
    assert await sheet.evaluate("sheet => sheet.scrollHeight <= sheet.clientHeight")
