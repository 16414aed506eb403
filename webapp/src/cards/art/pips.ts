// Seven to ten: two columns of signs beside a stem, with a small scene below it.
import type { Suit } from "../../net/protocol";
import { ground } from "./body";
import {
  at,
  BROWN,
  band,
  disc,
  GOLD,
  GREEN,
  join,
  LIGHT_BLUE,
  LIGHT_GREEN,
  line,
  outlined,
  paired,
  RED,
  shape,
  turned,
  WHITE,
  YELLOW,
} from "./pen";
import { sign } from "./signs";

// Each scene stands on the point 0, 0.
const cottage = join(
  shape(WHITE, "M-11 0V-13H11V0ZM4-18V-27H8V-18Z"),
  shape(RED, "M-13-12-7-23H7L13-12Z"),
  shape(BROWN, "M-7 0V-9H-2V0Z"),
  shape(LIGHT_BLUE, "M2-9H8V-4H2Z"),
  line("M5-9v5M-9-16H9M-7-19.5H7", 0.5),
);

const hare = join(
  disc(WHITE, 10, -3, 2.8),
  shape(GOLD, "M-5-19Q-6-29-2-30 0-25-3-19ZM-3-18Q0-28 4-27 4-21-1-17Z"),
  shape(GOLD, "M-8 0-6-3-6-11Q-13-12-12-15-7-23-1-18L0-14Q12-12 9 0Z"),
  line("M4-8Q-2-7 1-2L-2 0"),
  line("M-7-16h.1", 1.5),
);

const tankard = join(
  band(LIGHT_BLUE, 2, "M6-17C15-18 15-4 6-5"),
  shape(YELLOW, "M-10 0-9-21H6L7 0Z"),
  line("M-6-15V-4M-1.5-15V-4M3-15V-4", 1.6, GOLD),
  shape(WHITE, "M-10-19Q-13-25-7-25-4-30 0-26 8-28 8-21 6-18 2-19-1-13-3-19Z"),
);

const mushrooms = join(
  shape(WHITE, "M-7 0Q-9-5-6-14H0Q3-5 1 0ZM6 0 7-7H10L11 0Z"),
  shape(RED, "M-14-13C-13-27 7-27 8-13Q-3-11-14-13Z"),
  shape(BROWN, "M3-6C4-13 13-13 14-6Z"),
  line("M-9-16h.1M-4-20h.1M2-16h.1M-3-15h.1", 2.2, WHITE),
);

const SCENES: Record<Suit, string> = { h: cottage, l: hare, b: tankard, a: mushrooms };
const BLOSSOMS: Record<Suit, string> = { h: YELLOW, l: RED, b: RED, a: YELLOW };

const ROWS = {
  7: [51, 82, 113],
  8: [50, 79, 108, 137],
  9: [50, 79, 108, 137],
  10: [47, 71, 95, 119, 143],
};
const SIZES = { 7: 30, 8: 27, 9: 27, 10: 23 };

const romanTen = join(
  shape(RED, "M5-10H9L-5 10H-9Z"),
  shape(RED, "M-10-10H-3L10 10H3Z"),
  line("M-12-10H-1M3-10H11M-11 10H-3M1 10H12", 1.6),
);

const blossom = (colour: string) =>
  join(...[0, 72, 144, 216, 288].map((angle) => turned(angle, disc(colour, 0, -4.5, 3.4)))) +
  disc(WHITE, 0, 0, 2.4);

const sprig = (suit: Suit, y: number) =>
  at(
    0,
    y,
    1,
    paired(
      line("M0 12Q2 2 11 2", 1, GREEN),
      shape(LIGHT_GREEN, "M1 3Q1-6 8-8 9 0 1 3Z"),
      disc(BLOSSOMS[suit], 11, 2, 1.7),
    ),
  );

export function pips(suit: Suit, count: keyof typeof ROWS): string {
  const [rows, size] = [ROWS[count], SIZES[count]];
  const middle = join(
    ground(count === 7 ? 42 : 17),
    line(`M0 108V${count === 10 ? 58 : 30}`, 1.5, GREEN),
    paired(line("M0 104C0 116 10 116 10 110 10 106 5 106 5.5 110", 1.2, GREEN)),
    ...(count === 10 ? [68, 89] : [45, 67, 89]).map((y) => sprig(suit, y)),
    at(0, 150, count === 7 ? 1.1 : 1, SCENES[suit]),
    count === 8 ? at(0, 26, 1.1, blossom(BLOSSOMS[suit])) : "",
    count === 10 ? at(0, 46, 0.9, romanTen) : "",
  );
  return join(
    at(50, 0, 1, outlined(0.7, middle)),
    ...rows.map((y) => sign(suit, 21, y, size) + sign(suit, 79, y, size)),
    count % 2 ? sign(suit, 50, 22, size) : "",
  );
}
