"""What must hold on every screen."""

import pytest
from PIL import ImageFont

from tests.e2e.harness.chromium import FONTS
from tests.e2e.harness.devices import NO_CARD_ART, SMALLEST_PHONE, add_style
from tests.e2e.harness.loop import async_fixture
from tests.e2e.scenes.auditor import Auditor
from tests.e2e.scenes.catalogue import GROUPS
from tests.e2e.scenes.studio import ROOT, Studio
from tests.support.server import Server

LAYOUT = (ROOT / "tests/e2e/scenes/layout.js").read_text()
SPOIL = """() => {
  document.querySelector("main").insertAdjacentHTML("beforeend",
    `<button id="tiny" style="color: red"></button><p id="wide">${"W".repeat(80)}</p>`);
  tiny.style.cssText = "all: unset; display: block; width: 20px; height: 20px";
  wide.style.cssText = "white-space: nowrap; color: #777; background: #888";
}"""

WIDTH = """(family) => {
  const sample = document.body.appendChild(document.createElement("span"));
  sample.textContent = "Spoluhráči";
  sample.style.font = `700 100px ${family}`;
  return sample.offsetWidth;
}"""


@async_fixture(scope="module")
async def shared_studio(playwright, chromium, tmp_path_factory):
    """One page and one server for all groups. Every scene loads the page anew."""
    server = await Server(tmp_path_factory.mktemp("server")).start()
    try:
        async with await playwright.chromium.connect_over_cdp(chromium) as browser:
            studio = await Studio.open(browser, server)
            await add_style(studio.page.context, NO_CARD_ART)
            yield studio
    finally:
        await server.stop()


@pytest.fixture
def studio(shared_studio):
    shared_studio.errors.clear()
    yield shared_studio
    assert shared_studio.errors == []


@pytest.fixture(scope="module")
def auditor(shared_studio):
    return Auditor(shared_studio)


async def layout_faults(studio, held):
    found = await studio.in_each_language(LAYOUT)
    return [f"{held} in {language}: {fault}" for language in found for fault in found[language]]


@pytest.mark.parametrize("group", GROUPS)
async def test_every_scene_is_accessible_fits_the_smallest_phone_and_keeps_to_the_policy(
    studio, auditor, group
):
    faults = []
    for scene in GROUPS[group]():
        await studio.page.set_viewport_size(SMALLEST_PHONE)
        await studio.enter(scene, "en")
        found = await auditor.faults() + await layout_faults(studio, "upright")
        await studio.resize("sideways")
        found += await layout_faults(studio, "sideways")
        found += await studio.page.evaluate("violations")
        faults += [f"{scene.name}, {fault}" for fault in found]
    assert not faults, "\n".join(faults)


async def test_texts_are_measured_in_the_fonts_that_come_with_the_tests(studio):
    await studio.enter(GROUPS["stopped"]()[0], "en")
    for family, name in [
        ("system-ui, sans-serif", "DejaVuSans"),
        ("var(--serif)", "DejaVuSerif"),
        ("ui-monospace, monospace", "DejaVuSansMono"),
    ]:
        width = ImageFont.truetype(FONTS / f"{name}-Bold.ttf", 100).getlength("Spoluhráči")
        assert await studio.page.evaluate(WIDTH, family) == pytest.approx(width, abs=3)


async def test_the_checks_notice_a_spoilt_screen(studio, auditor):
    await studio.page.set_viewport_size(SMALLEST_PHONE)
    await studio.enter(GROUPS["stopped"]()[0], "en")
    await studio.page.evaluate(SPOIL)

    layout = "\n".join(await studio.page.evaluate(LAYOUT))
    assert "is 20x20" in layout
    assert '"WWW' in layout
    faults = "\n".join(await auditor.faults())
    assert "light: button-name" in faults
    assert "dark: color-contrast at #wide" in faults
    assert await studio.page.evaluate("violations") == ["style-src-attr blocks inline"]
