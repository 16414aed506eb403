// The four German suit signs, each drawn in a square of 100.
import type { Suit } from "../../net/protocol";
import {
  at,
  beads,
  disc,
  GOLD,
  GREEN,
  join,
  LIGHT_GREEN,
  line,
  outlined,
  RED,
  shape,
  WHITE,
  wash,
  YELLOW,
} from "./pen";
import { symbol } from "./sprite";

const HEART = "M50 95C38 78 4 60 4 33 4 4 42 0 50 27 58 0 96 4 96 33 96 60 62 78 50 95Z";
const LEAF = "M50 2C58 20 93 32 93 61 93 86 61 90 50 73 39 90 7 86 7 61 7 32 42 20 50 2Z";
const NUT = "M23 58C16 28 30 9 50 3 70 9 84 28 77 58Z";

const DRAWINGS: Record<Suit, string> = {
  h: join(
    wash("#e43832", HEART),
    wash("#b31d24", "M50 27C58 0 96 4 96 33 96 60 62 78 50 95Z"),
    line("M16 34Q16 19 30 18", 5, "#f9a08d"),
    shape("none", HEART),
  ),
  l: join(
    wash(LIGHT_GREEN, LEAF),
    wash(GREEN, "M50 2C58 20 93 32 93 61 93 86 61 90 50 73Z"),
    line("M20 62Q36 60 50 69 64 60 80 62M26 44Q40 45 50 55 60 45 74 44M39 30 50 40 61 30", 2.4),
    line("M50 18V80Q50 92 41 97", 4.5),
    shape("none", LEAF),
  ),
  b: join(
    disc(YELLOW, 50, 11, 8),
    disc(GREEN, 50, 90, 8),
    disc(YELLOW, 50, 51, 39),
    wash(GOLD, "M62 15Q86 24 88 46L72 49Q74 28 62 15Z"),
    shape(RED, "M12 58H88C81 100 19 100 12 58Z"),
    shape(GREEN, "M11 45Q50 55 89 45 92 52 88 61 50 73 12 61 8 52 11 45Z"),
    beads(WHITE, 6, 14.4, "M21 55Q50 62 80 55"),
    line("M26 35Q31 25 42 22", 5, WHITE),
    line("M50 78V89", 5),
    disc("none", 50, 51, 39),
  ),
  a: join(
    wash("#dd7a2c", NUT),
    wash("#a53c1d", "M50 3C70 9 84 28 77 58H50Z"),
    line("M33 42Q32 27 41 18", 4.5, "#fbd48a"),
    shape("none", NUT),
    line("M50 85Q51 94 43 97", 6.5),
    shape(LIGHT_GREEN, "M16 58H84C84 79 68 88 50 88 32 88 16 79 16 58Z"),
    line("M25 62 46 86M40 62 59 85M56 62 70 79M75 62 54 86M60 62 41 85M44 62 30 79", 2.2),
    shape(GREEN, "M16 53Q50 45 84 53 91 59 84 65 50 58 16 65 9 59 16 53Z"),
  ),
};

export const signSymbol = (suit: Suit) => symbol(suit, () => outlined(3.8, DRAWINGS[suit]));

/** A sign of this size around a point. */
export const sign = (suit: Suit, x: number, y: number, size: number) =>
  at(x - size / 2, y - size / 2, size / 100, `<use href="${signSymbol(suit)}"/>`);
