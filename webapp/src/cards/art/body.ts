// What the twelve court figures share. A head is drawn around its own middle and looks left.
import {
  at,
  band,
  DARK_RED,
  disc,
  GREEN,
  join,
  LIGHT_BLUE,
  LIGHT_GREEN,
  line,
  outlined,
  paired,
  SKIN,
  shape,
  turned,
  WHITE,
  wash,
  YELLOW,
} from "./pen";

export const HAIR = {
  short: "M-9-7Q-11 0-8 3L6 6Q12 3 10-7Z",
  bob: "M-9-7C-12 0-13 6-11 9H11C15 6 12-2 9-7Z",
  curls: "M-8-7Q-13-5-11-1-15 2-11 5-13 11-7 10H8Q14 11 12 5 16 2 12-1 14-6 8-7Z",
};

export const BEARD = {
  moustache:
    "M-1.5 4Q-5 3-7 4.5-9 5-10 2.5-10 8-4 6.5L-1.5 5.5 1 6.5Q8 8 8 2.5 7 5 5 4.5 2 3-1.5 4Z",
  goatee: "M-4 9H1.5Q1 13-2 15Z",
  round: "M-8 1Q-10 14-1 15 10 14 8 0 7 5 4 5.5 1 3-1.5 4.2-4 3-6 5.5Z",
  long: "M-8 1Q-11 14-5 19L-1 25 3 19Q11 13 8 0 7 5 4 5.5 1 3-1.5 4.2-4 3-6 5.5Z",
  forked: "M-8 1Q-11 13-6 22L-1 16 5 22Q11 12 8 0 7 5 4 5.5 1 3-1.5 4.2-4 3-6 5.5Z",
};

const WHISKERS = "M-1.5 4Q-6 3-8.5 8-4 8-1.5 5.7 1 8 6 8 3 3-1.5 4Z";

export const head = (colour: string, hair: string, beard?: string) =>
  join(
    shape(colour, hair),
    shape(SKIN, "M-3.5 7V14H4V7Z"),
    shape(SKIN, "M-8-8C-9.5 3-6 10.5-1 10.5 5 10.5 8.5 4 8-8Z"),
    line("M-5.8 2.8h.1M4.2 2.8h.4", 3, "#f3a58c"),
    wash(WHITE, "M-6.7-1Q-4.7-3-2.8-1-4.7.6-6.7-1ZM.8-1Q3-3 5.3-1 3 .6.8-1Z"),
    line("M-6.7-1.1Q-4.7-2.8-2.8-1.1M.8-1.1Q3-2.8 5.3-1.1"),
    line("M-7-3.6Q-4.5-5-2.3-3.4M.4-3.4Q3-5 5.8-3.4M-1.7-2-3 2.7Q-1.6 3.6 0 2.8"),
    line("M-4.9-1h.1M2.5-1h.1", 1.8),
    beard ? outlined(0.6, shape(colour, beard)) : "",
    line(beard ? "M-2.6 7.4H-.2" : "M-3.8 6Q-1.2 6.8 1.6 5.7M-2 8h1.6", 0.7, DARK_RED),
    beard ? outlined(0.55, shape(colour, beard === BEARD.moustache ? beard : WHISKERS)) : "",
  );

/** A closed hand with its fingers to the left. */
export const hand = (x: number, y: number, degrees = 0) =>
  at(
    x,
    y,
    1,
    turned(
      degrees,
      shape(SKIN, "M3.5-2Q1-5-1.5-3.7-4-3.5-3.8-1V2Q-3 4.3 0 3.8 4.5 3 3.5-2Z"),
      line("M-3.5-1.5H0M-3.5.3h3M-3.3 2h2.8", 0.45),
    ),
  );

/** A puffed and slashed shoulder. */
export const puff = (x: number, y: number, cloth: string, lining: string) =>
  at(
    x,
    y,
    1,
    disc(cloth, 0, 0, 6.8),
    line("M-3-3.5Q-5 0-3 3.5M0-4.5V4.5M3-3.5Q5 0 3 3.5", 1.3, lining),
  );

/** An ostrich feather that grows up from a point and nods to the right. */
export const plume = (colour: string, x: number, y: number, degrees: number) =>
  at(
    x,
    y,
    1,
    turned(
      degrees,
      shape(colour, "M0 0C-7-8-4-20 5-19Q12-18 10-11L7-13Q8-9 4-8 5-4 2-4Z"),
      line("M0-1Q-3-14 6-16M-1-7-3-10M0-10 3-10M1-13 0-16", 0.5),
    ),
  );

export const STEEL = LIGHT_BLUE;

/** A sword held at a point, upright unless turned. */
export const sword = (x: number, y: number, degrees: number, length: number) =>
  at(
    x,
    y,
    1,
    turned(
      degrees,
      shape(STEEL, `M-2.2-5V${5 - length}L0 ${-length} 2.2 ${5 - length}V-5Z`),
      line(`M0-6V${7 - length}`, 0.4),
      band(YELLOW, 1.6, "M-6.5-6Q0-3.5 6.5-6M0-4V5"),
      disc(YELLOW, 0, 6, 2),
    ),
  );

/** The patch of grass that a figure stands on, around x = 0. */
export const ground = (halfWidth: number) =>
  join(
    shape(LIGHT_GREEN, `M${-halfWidth} 154Q${-halfWidth} 143 0 143T${halfWidth} 154Z`),
    paired(line(`M${halfWidth - 8} 152l-1-3m3 3 1-3M3 151h6`, 0.7, GREEN)),
  );
