// Telegram's themes are not made for contrast: its usual blue and its grey hints both fail WCAG.
// So we keep each hue, and darken or lighten it only as far as legibility needs.

type Colour = number[];

const BLACK = [0, 0, 0];
const WHITE = [255, 255, 255];
const GREY = [128, 128, 128];
/** The opacity of `--wash`, the grey behind quiet controls. */
const WASH = 0.14;
const LEGIBLE = 4.6;

export const ROLES = ["page", "surface", "text", "soft", "link", "accent", "on-accent"] as const;

export interface Palette {
  dark: boolean;
  colours: Record<(typeof ROLES)[number], string>;
}

/** Null unless the theme has at least a background. */
export function paletteOf(theme: Partial<Record<string, string>>): Palette | null {
  const given = (name: string) => parse(theme[`${name}_color`]);
  const background = given("bg");
  if (!background) return null;

  const dark = contrast(background, WHITE) > contrast(background, BLACK);
  const [ink, paper] = dark ? [WHITE, BLACK] : [BLACK, WHITE];
  const ground = (colour: Colour) => legible(colour, [ink], paper, 7);
  const page = ground(given("secondary_bg") ?? mix(background, BLACK, dark ? 0.3 : 0.06));
  let surface = ground(given("section_bg") ?? background);
  // Some themes give both the same colour, and panels would vanish.
  if (contrast(page, surface) < 1.04) surface = ground(mix(surface, GREY, 0.12));

  const grounds = [page, surface].flatMap((colour) => [colour, mix(colour, GREY, WASH)]);
  const text = (colour: Colour | null) => hex(legible(colour ?? ink, grounds, ink));
  const button = given("button") ?? [28, 107, 75];
  const lightLabel = luminance(given("button_text") ?? WHITE) > 0.18 && luminance(button) < 0.5;
  const [label, shade] = lightLabel ? [WHITE, BLACK] : [BLACK, WHITE];
  return {
    dark,
    colours: {
      page: hex(page),
      surface: hex(surface),
      text: text(given("text")),
      soft: text(given("subtitle_text") ?? given("hint")),
      link: text(button),
      accent: hex(legible(button, [label], shade)),
      "on-accent": hex(label),
    },
  };
}

function legible(colour: Colour, against: Colour[], towards: Colour, ratio = LEGIBLE): Colour {
  for (let share = 0; share < 1; share += 0.02) {
    const tried = mix(colour, towards, share);
    if (against.every((other) => contrast(tried, other) >= ratio)) return tried;
  }
  return towards;
}

function parse(text = ""): Colour | null {
  if (!/^#[0-9a-f]{6}$/i.test(text)) return null;
  return [1, 3, 5].map((at) => Number.parseInt(text.slice(at, at + 2), 16));
}

function hex(colour: Colour): string {
  return `#${colour.map((part) => part.toString(16).padStart(2, "0")).join("")}`;
}

function mix(colour: Colour, other: Colour, share: number): Colour {
  return colour.map((part, at) => Math.round(part + ((other[at] ?? 0) - part) * share));
}

function luminance(colour: Colour): number {
  const [red = 0, green = 0, blue = 0] = colour.map((part) =>
    part <= 10 ? part / 255 / 12.92 : ((part / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(one: Colour, other: Colour): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}
