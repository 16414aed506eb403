// The král: crowned and enthroned between two signs.
import type { Suit } from "../../net/protocol";
import { BEARD, HAIR, hand, head, sword } from "./body";
import {
  at,
  BLUE,
  BROWN,
  band,
  beads,
  DARK_RED,
  disc,
  GOLD,
  GREEN,
  INK,
  join,
  LIGHT_BLUE,
  line,
  paired,
  RED,
  shadow,
  shape,
  WHITE,
  YELLOW,
} from "./pen";
import { sign } from "./signs";

const throne = (cushion: string) =>
  join(
    shape(cushion, "M-20 100V46Q0 22 20 46V100Z"),
    band(YELLOW, 2, "M-19 70V46Q0 22 19 46V70"),
    shape(LIGHT_BLUE, "M-40 144H40L44 154H-44Z"),
    line("M-26 144-29 154M0 144V154M26 144 29 154"),
    paired(
      shape(GOLD, "M20 100H39V138L42 145H20Z"),
      line("M35 108V136M31 108V136"),
      disc(YELLOW, 36, 99, 5.5),
      line("M36 99q2-2 3 1-3 4-6 0 0-5 5-4"),
    ),
  );

const robes = (mantle: string, gown: string, hose: string) =>
  join(
    shape(mantle, "M-16 58C-29 66-30 90-27 104L-33 143H33L27 104C30 90 29 66 16 58Z"),
    paired(
      shape(hose, "M8 122H19L15 143H9Z"),
      shape(INK, "M9 141H15Q25 146 22 150H8Z"),
      line("M11 144h4", 1.4, YELLOW),
    ),
    shape(gown, "M-10 60-12 94C-26 98-25 108-22 128Q0 135 22 128C25 108 26 98 12 94L10 60Z"),
    // The lap
    shadow("M-9 108Q0 114 9 108L5 131H-5Z"),
    line(
      "M-22 104Q-14 99-9 108 0 114 9 108 14 99 22 104M-7 116Q0 121 7 116M-6 123Q0 127 6 123M-17 110-18 126M17 110 18 126",
    ),
    band(YELLOW, 2.6, "M-22 128Q0 135 22 128M-11 92Q0 95 11 92"),
    beads(YELLOW, 2, 4.5, "M0 72V90"),
    // Ermine edging, sleeves and cape
    paired(
      band(WHITE, 4, "M11 68 13 90Q29 98 26 114L29 141"),
      beads(INK, 1.4, 6.5, "M11 68 13 90Q29 98 26 114L29 141"),
      band(mantle, 8, "M20 68 26 83 25 88"),
    ),
    shape(WHITE, "M-7 53Q-23 56-25 69-12 76 0 69 12 76 25 69 23 56 7 53Z"),
    paired(line("M19 65v2.5M13 60v2.5M12 67v2.5", 1.3)),
  );

const circlet =
  shape(YELLOW, "M-11 31Q0 29 11 31V37Q0 35-11 37Z") + beads(RED, 2.6, 7, "M-7 33.4H8");

const archedCrown = join(
  shape(RED, "M-10 32C-19 15 19 15 10 32Z"),
  band(YELLOW, 1.8, "M-10 31C-18 18-4 16 0 20 4 16 18 18 10 31M0 30V9M-3 12.5H3"),
  circlet,
);

const pointedCrown = join(
  shape(YELLOW, "M-11 32-14 19-6 26 0 15 6 26 14 19 11 32Z"),
  paired(disc(WHITE, 14, 18, 1.8)),
  disc(WHITE, 0, 14, 2),
  circlet,
);

const leafyCrown = join(
  paired(
    shape(YELLOW, "M0 32V13Q5 17 2 22 7 19 6 24L4 26Q9 28 10 24 7 20 13 18 16 23 13 26L11 32Z"),
  ),
  circlet,
);

const cappedCrown = join(
  shape(GREEN, "M-10 31Q-9 15 0 13 9 15 10 31Z"),
  disc(YELLOW, 0, 12, 2.4),
  shape(YELLOW, "M-11 32-13 22-8 27-4 21 0 27 4 21 8 27 13 22 11 32Z"),
  circlet,
);

const sceptre = join(
  band(YELLOW, 1.8, "M-23 102-34 72"),
  shape(YELLOW, "M-33 75Q-42 74-41 68L-37 70Q-40 65-37 61-32 64-33 68L-30 65Q-27 71-33 75Z"),
);

const orb = join(
  band(YELLOW, 1.4, "M27 80V72M24 75H30"),
  disc(BLUE, 27, 85, 6),
  line("M21.5 85Q27 87 32.5 85M27 80V86", 1.5, YELLOW),
);

const goblet = join(
  shape(YELLOW, "M21 73H35Q35 83 29.5 85V95L33 98H23L26.5 95V85Q21 83 21 73Z"),
  line("M23 77H33", 1.6, RED),
);

const charter = join(
  shape(WHITE, "M18 90H33V112H18Z"),
  line("M21 99h9m-9 3h9m-9 3h6"),
  disc(RED, 28, 111, 3),
);

const shield = join(
  shape(RED, "M14 97H40C41 116 35 126 27 131 19 126 13 116 14 97Z"),
  band(WHITE, 2.4, "M27 103V123M22 108H32M20 114H34"),
);

const face = (colour: string, hair: string, beard: string) =>
  at(0, 44, 1.15, head(colour, hair, beard));

const KINGS: Record<Suit, () => string[]> = {
  h: () => [
    throne(BLUE),
    robes(RED, DARK_RED, WHITE),
    face(WHITE, HAIR.curls, BEARD.long),
    archedCrown,
    sceptre,
    orb,
  ],
  l: () => [
    throne(RED),
    robes(GREEN, YELLOW, RED),
    face(GOLD, HAIR.bob, BEARD.goatee),
    leafyCrown,
    sceptre,
    charter,
  ],
  b: () => [
    throne(GREEN),
    robes(BLUE, RED, YELLOW),
    face(BROWN, HAIR.curls, BEARD.round),
    pointedCrown,
    sceptre,
    goblet,
  ],
  a: () => [
    throne(RED),
    robes(YELLOW, BLUE, GREEN),
    face("#b9b4ac", HAIR.bob, BEARD.forked),
    cappedCrown,
    sword(-26, 92, -24, 34),
    shield,
  ],
};

export const king = (suit: Suit) =>
  at(50, 0, 1, ...KINGS[suit](), hand(-26, 92, 180), hand(26, 93)) +
  sign(suit, 17.5, 48, 24.5) +
  sign(suit, 82.5, 48, 24.5);
