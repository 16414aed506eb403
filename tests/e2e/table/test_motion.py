"""How cards move: at once, by transforms alone, and not at all for those who ask."""

import pytest
from playwright.async_api import expect

from tests.e2e.harness.staging import Stage, staged_view

# Records what every animation changes, every layout shift, and every card that lay on the felt.
WATCH = """() => {
  const seen = window.seen = {animated: new Set(), flown: new Set(), cards: new Set(), shifts: []};
  const note = animation => {
    const {target} = animation.effect;
    const card = target.dataset.card ?? target.querySelector("[aria-label]")?.ariaLabel;
    if (animation.constructor === Animation) seen.flown.add(card ?? "back");
    for (const {offset, computedOffset, easing, composite, ...changes}
      of animation.effect.getKeyframes()) Object.keys(changes).forEach(p => seen.animated.add(p));
  };
  new MutationObserver(() => {
    document.getAnimations().forEach(note);
    for (const card of document.querySelectorAll(".pile [data-card]"))
      seen.cards.add(card.dataset.card);
  }).observe(document.body, {childList: true, subtree: true, attributes: true});
  new PerformanceObserver(list => seen.shifts.push(...list.getEntries().flatMap(
    shift => shift.sources.map(({node}) => node?.className ?? node?.textContent)
  ))).observe({type: "layout-shift"});
}"""
SEEN = "() => Object.fromEntries(Object.entries(seen).map(([kind, all]) => [kind, [...all]]))"
AT_REST = "() => !document.getAnimations().some(({playState}) => playState === 'running')"
TAP_AND_LOOK = """card => new Promise(answer => {
  card.click();
  requestAnimationFrame(() => answer(document.querySelectorAll(".pile li").length));
})"""


async def seated(devices, server, view, **options):
    stage = Stage(view)
    player = await stage.open(devices, server, await devices.profile(painted=True, **options))
    await player.hand.wait_for()
    await player.page.wait_for_function(AT_REST)
    return stage, player


def after_trick(number, cards, **changes):
    trick = staged_view(2, cards)["deal"]["trick"]
    deal = {"tricks": number, "last_trick": trick, "talon": 16 - 2 * number}
    return staged_view(2, deal=deal, **changes)


async def test_a_card_moves_before_the_answer_and_returns_if_refused(devices, local_server):
    stage, player = await seated(devices, local_server, staged_view(2), hurried=False)

    assert await player.button("unter of acorns").evaluate(TAP_AND_LOOK) == 1
    assert await stage.moves.get() == "Ua"
    assert len(await player.cards()) == 3
    await expect(player.playable).to_have_count(0)

    stage.refuse("illegal_move")

    await expect(player.trick).to_have_count(0)
    await expect(player.playable.nth(1)).to_have_accessible_name("unter of acorns")


async def test_a_drag_to_the_felt_plays_and_one_that_turns_back_does_not(devices, local_server):
    stage, player = await seated(devices, local_server, staged_view(2))
    mouse = player.page.mouse

    async def drag(name, *lifts):
        box = await player.button(name).bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        await mouse.move(x, y)
        await mouse.down()
        for lift in lifts:
            await mouse.move(x, y - lift)
            held = await player.button(name).get_by_role("img").bounding_box()
            assert held["y"] == pytest.approx(box["y"] - lift, abs=1)
        await mouse.up()

    await drag("ten of leaves", 150, 5)
    await drag("king of bells", 150)

    assert await stage.moves.get() == "Kb"
    await expect(player.trick).to_have_count(1)


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
async def test_play_moves_by_transforms_alone_and_shifts_nothing(devices, local_server, motion):
    stage, player = await seated(
        devices, local_server, staged_view(2), hurried=False, reduced_motion=motion
    )
    await player.page.evaluate(WATCH)
    kings = ["Kh", "Kb", "Kl", "Ka"]
    burnt = {
        "number": 1,
        "to_move": None,
        "burns": [{"seat": 1, "cards": kings, "from_hand": True}],
        "result": {"reason": "hand_burn", "winners": [1], "game_points": [0, 4]},
    }
    dealt = ["8h", "8b", "9a", "Al"]

    await player.button("ten of leaves").evaluate("card => card.click()")
    await stage.moves.get()
    stage.show(after_trick(1, ["Tl", "7h"], hand=["Ua", "Oa", "Kb", "9h"], legal=[]))
    await expect(player.button("nine of hearts")).to_be_visible()
    stage.show(after_trick(1, ["Tl", "7h"], hand=["Ua", "Oa", "Kb", "9h"], legal=[]))
    await expect(player.trick).to_have_count(0)
    stage.show(staged_view(2, deal={"number": 1, "to_move": 1}, hand=dealt, legal=[]))
    await expect(player.button("ace of leaves")).to_be_visible()
    stage.show(staged_view(2, deal=burnt, hand=dealt, legal=[]))
    await expect(player.trick).to_have_count(4)
    await player.page.wait_for_function(AT_REST)

    seen = await player.page.evaluate(SEEN)
    assert seen["shifts"] == []
    if motion == "reduce":
        assert seen["animated"] == []
    else:
        assert seen["animated"] == ["transform"]
        played, drawn, taken = {"Tl", "7h"}, {"9h", "back"}, {"ten of leaves", "seven of hearts"}
        assert set(seen["flown"]) >= {*played, *drawn, *taken, *dealt, *kings}
    await expect(player.app.locator(".flights > *")).to_have_count(0)


async def test_a_burst_shows_every_trick_and_ends_at_the_present(devices, local_server):
    stage, player = await seated(devices, local_server, staged_view(2, legal=[]), hurried=False)
    await player.page.evaluate(WATCH)
    tricks = [[f"{rank}{suit}" for suit in "hbla"] for rank in "789A"]

    for number, cards in enumerate(tricks):
        for count in range(1, 5):
            stage.show(staged_view(2, cards[:count], deal={"tricks": number}, legal=[]))
        stage.show(after_trick(number + 1, cards, legal=[]))
    stage.show(staged_view(2, ["Oh", "Ob"], deal={"tricks": 4}))

    await expect(player.playable).to_have_count(4)
    seen = await player.page.evaluate(SEEN)
    assert set(seen["cards"]) == {*(card for cards in tricks for card in cards), "Oh", "Ob"}
    await expect(player.log.filter(has_text="takes the trick")).to_have_count(4)
    await expect(player.trick).to_have_count(2)
