"""What must hold on every screen."""

import pytest

from tests.e2e.harness.loop import async_fixture
from tests.e2e.scenes.catalogue import GROUPS
from tests.e2e.scenes.studio import LANGUAGES, ROOT, Studio

AXE = ROOT / "webapp/node_modules/axe-core/axe.min.js"
LAYOUT = (ROOT / "tests/e2e/scenes/layout.js").read_text()
AUDIT = """async (rules) => {
  const {violations} = await axe.run({resultTypes: ["violations"], preload: false, ...rules});
  return violations.flatMap(({id, nodes}) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}"""
# A theme changes nothing but colours, so the other rules need to run only once.
RULES = {"light": {}, "dark": {"runOnly": ["color-contrast", "link-in-text-block"]}}
SPOIL = """() => {
  document.querySelector("main").insertAdjacentHTML("beforeend",
    `<button id="tiny" style="color: red"></button><p id="wide">${"W".repeat(80)}</p>`);
  tiny.style.cssText = "all: unset; display: block; width: 20px; height: 20px";
  wide.style.cssText = "white-space: nowrap; color: #777; background: #888";
}"""


@async_fixture
async def studio(devices, local_server):
    studio = await Studio.open(devices.browser, local_server)
    await studio.page.set_viewport_size({"width": 320, "height": 568})
    yield studio
    assert studio.errors == []


async def audit(studio):
    await studio.page.evaluate(f"() => {{ {AXE.read_text()} }}")
    faults = []
    for theme, rules in RULES.items():
        await studio.retheme(theme)
        faults += [f"{theme}: {fault}" for fault in await studio.page.evaluate(AUDIT, rules)]
    return faults


@pytest.mark.parametrize("group", GROUPS)
async def test_every_scene_is_accessible_fits_the_smallest_phone_and_keeps_to_the_policy(
    studio, group
):
    faults = []
    for scene in GROUPS[group]():
        await studio.enter(scene, "en")
        found = await audit(studio)
        for language in LANGUAGES:
            await studio.translate(language)
            found += [f"{language}: {fault}" for fault in await studio.page.evaluate(LAYOUT)]
        found += await studio.page.evaluate("violations")
        faults += [f"{scene.name}, {fault}" for fault in found]
    assert not faults, "\n".join(faults)


async def test_the_checks_notice_a_spoilt_screen(studio):
    await studio.enter(GROUPS["stopped"]()[0], "en")
    await studio.page.evaluate(SPOIL)

    layout = "\n".join(await studio.page.evaluate(LAYOUT))
    assert "is 20x20" in layout
    assert '"WWW' in layout
    faults = "\n".join(await audit(studio))
    assert "light: button-name" in faults
    assert "dark: color-contrast at #wide" in faults
    assert await studio.page.evaluate("violations") == ["style-src-attr blocks inline"]
