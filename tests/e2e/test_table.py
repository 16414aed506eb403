import pytest
from playwright.async_api import expect

from tests.e2e.devices import SMALLEST_PHONE
from tests.e2e.staging import LONGEST_TRICK, Stage, staged_view

PLACES = """() => [...document.querySelectorAll("main > *, .seat, .pile, .talon")]
  .map(part => part.getBoundingClientRect().toJSON())"""
# What lies at the corner of each card where its index is: the card itself, unless covered or off.
INDICES_IN_SIGHT = """cards => cards.every(card => {
  const {left, top, width} = card.getBoundingClientRect();
  return card.contains(document.elementFromPoint(left + width * 0.36, top + width * 0.25));
})"""


async def test_the_longest_trick_moves_nothing_and_hides_no_index(devices, local_server):
    for players in (2, 3, 4):
        stage = Stage(staged_view(players))
        player = await stage.open(devices, local_server, await devices.profile(SMALLEST_PHONE))
        await player.hand.wait_for()
        before = await player.page.evaluate(PLACES)

        stage.show(staged_view(players, LONGEST_TRICK[: 4 * players], hand=[], legal=["pass"]))

        await expect(player.trick).to_have_count(4 * players)
        after = await player.page.evaluate(PLACES)
        assert after == [pytest.approx(place, abs=0.1) for place in before]
        assert await player.trick.evaluate_all(INDICES_IN_SIGHT)
        for place in before:
            assert 0 <= place["left"] <= place["right"] <= SMALLEST_PHONE["width"]
            assert 0 <= place["top"] <= place["bottom"] <= SMALLEST_PHONE["height"]


async def test_a_burn_is_offered_only_when_legal_and_its_result_explains_it(devices, local_server):
    stage = Stage(staged_view(2))
    player = await stage.open(devices, local_server, await devices.profile())
    await expect(player.playable).to_have_count(4)
    await expect(player.button("Burn the hand")).to_have_count(0)

    kings = ["Kh", "Kb", "Kl", "Ka"]
    stage.show(staged_view(2, hand=kings, legal=[*kings, "burn"]))
    await player.button("Burn the hand").click()
    assert await stage.moves.get() == "burn"
    burnt = {
        "to_move": None,
        "burns": [{"seat": 0, "cards": kings, "from_hand": True}],
        "result": {"reason": "hand_burn", "winners": [0], "game_points": [4, 0]},
    }
    stage.show(staged_view(2, deal=burnt, hand=kings, legal=[], score=[4, 0]))

    result = player.app.get_by_role("dialog", name="Result of the deal")
    await expect(result).to_contain_text("You win the deal")
    await expect(result).to_contain_text("A burn from the hand brings 4 game points.")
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
