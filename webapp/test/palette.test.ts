import assert from "node:assert/strict";
import { test } from "node:test";
import { paletteOf } from "../src/app/palette";

function luminance(colour: string): number {
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, at) => {
    const part = Number.parseInt(colour.slice(1 + at * 2, 3 + at * 2), 16) / 255;
    return sum + weight * (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
  }, 0);
}

function contrast(one: string, other: string): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

test("text is legible in any theme that a user can make", () => {
  let seed = 7;
  const colour = () => {
    seed = (seed * 48271) % 2147483647;
    return `#${(seed % 0x1000000).toString(16).padStart(6, "0")}`;
  };
  const names = ["bg", "secondary_bg", "section_bg", "text", "hint", "button", "button_text"];
  for (let round = 0; round < 500; round++) {
    const theme = Object.fromEntries(names.map((name) => [`${name}_color`, colour()]));
    const colours = paletteOf(theme)?.colours;
    assert.ok(colours);
    const ratios = [colours.text, colours.soft, colours.link].flatMap((text) => [
      contrast(text, colours.page),
      contrast(text, colours.surface),
    ]);
    ratios.push(contrast(colours.accent, colours["on-accent"]));
    assert.ok(Math.min(...ratios) >= 4.5, JSON.stringify(theme));
  }
});

test("colours that are legible already stay as the client gave them", () => {
  const palette = paletteOf({ bg_color: "#17212b", text_color: "#f5f5f5" });
  assert.equal(palette?.dark, true);
  assert.equal(palette?.colours.surface, "#17212b");
  assert.equal(palette?.colours.text, "#f5f5f5");
});

test("a theme with no readable background is ignored", () => {
  assert.equal(paletteOf({}), null);
  assert.equal(paletteOf({ bg_color: "url(x)" }), null);
});
