// The inks and strokes that every drawing is made of. A drawing is SVG markup on a card of
// 100 by 160; later parts cover earlier ones, and all inherit the dark outline.

export const INK = "#2a1c17";
export const WHITE = "#fffdf6";
export const RED = "#d42e2b";
export const DARK_RED = "#a01c22";
export const YELLOW = "#f7c633";
export const GOLD = "#d9961a";
export const GREEN = "#2c8543";
export const LIGHT_GREEN = "#8cc24c";
export const BLUE = "#2a62ad";
export const LIGHT_BLUE = "#a9c9e6";
export const BROWN = "#8a4e26";
export const SKIN = "#fad7b2";

/** An outlined area. */
export const shape = (fill: string, path: string) => `<path fill="${fill}" d="${path}"/>`;

/** An area without an outline. */
export const wash = (fill: string, path: string) =>
  `<path fill="${fill}" stroke="none" d="${path}"/>`;

export const shadow = (path: string) => wash("#2a1c1733", path);

export const line = (path: string, width = 0.6, colour = INK) =>
  `<path stroke="${colour}" stroke-width="${width}" d="${path}"/>`;

/** An outlined band along a path: a sleeve, a staff, a trimming. */
export const band = (colour: string, width: number, path: string) =>
  line(path, width + 1.8) + line(path, width, colour);

/** Dots along a path: buttons, studs, pearls. */
export const beads = (colour: string, size: number, gap: number, path: string) =>
  `<path stroke="${colour}" stroke-width="${size}" stroke-dasharray="0 ${gap}" d="${path}"/>`;

export const disc = (fill: string, x: number, y: number, radius: number) =>
  `<circle fill="${fill}" cx="${x}" cy="${y}" r="${radius}"/>`;

export const join = (...parts: string[]) => parts.join("");

const transformed = (transform: string, parts: string[]) =>
  `<g transform="${transform}">${join(...parts)}</g>`;

export const at = (x: number, y: number, scale: number, ...parts: string[]) =>
  transformed(`translate(${x} ${y}) scale(${scale})`, parts);

export const turned = (degrees: number, ...parts: string[]) =>
  transformed(`rotate(${degrees})`, parts);

export const flipped = (...parts: string[]) => transformed("scale(-1 1)", parts);

/** The parts and their mirror image across x = 0. */
export const paired = (...parts: string[]) => join(...parts) + flipped(...parts);

export const outlined = (width: number, ...parts: string[]) =>
  `<g fill="none" stroke="${INK}" stroke-width="${width}" stroke-linecap="round" ` +
  `stroke-linejoin="round">${join(...parts)}</g>`;
