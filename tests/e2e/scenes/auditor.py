"""axe-core, in a window beside the studio's page. It so loads once, and not with every scene."""

from tests.e2e.scenes.studio import ROOT

AXE = ROOT / "webapp/node_modules/axe-core/axe.min.js"
# Loaded as a module with no window, axe takes its window from the element that it is given.
_LOAD = """() => {
  const module = {exports: {}};
  (function (window) { SOURCE
  }).call({});
  globalThis.axe = module.exports;
}"""
_AUDIT = """async (rules) => {
  const options = {resultTypes: ["violations"], preload: false, ...rules};
  const page = (opener ?? window).document.documentElement;
  // The drawings of the cards are thousands of shapes that are never shown where they stand.
  for (const drawing of page.querySelectorAll(".card-sprite g[id]")) drawing.replaceChildren();
  const {violations} = await axe.run(page, options);
  return violations.flatMap(({id, nodes}) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}"""
# A theme changes nothing but colours, so the other rules need to run only once.
_ABOUT_COLOUR = {"runOnly": ["color-contrast", "link-in-text-block"]}


async def faults_in_place(page, theme):
    """For a page that loads once, and so can hold axe itself."""
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(f"() => {{ {AXE.read_text()} }}")
    return await page.evaluate(_AUDIT, {} if theme == "light" else _ABOUT_COLOUR)


class Auditor:
    def __init__(self, studio):
        self._studio = studio
        self._window = None

    async def faults(self):
        """Of the scene that the studio has just entered. Leaves it in the dark theme."""
        self._window = self._window or await self._open()
        light = await self._window.evaluate(_AUDIT, {})
        await self._studio.retheme("dark")
        dark = await self._window.evaluate(_AUDIT, _ABOUT_COLOUR)
        return [f"light: {fault}" for fault in light] + [f"dark: {fault}" for fault in dark]

    async def _open(self):
        async with self._studio.page.expect_popup() as popup:
            await self._studio.page.evaluate("void open()")
        window = await popup.value
        await window.evaluate(_LOAD.replace("SOURCE", AXE.read_text()))
        return window
