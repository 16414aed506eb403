// The svršek: an officer in a cloak, a long coat and boots, who holds his sign aloft.
import type { Suit } from "../../net/protocol";
import { BEARD, ground, HAIR, hand, head, plume, STEEL, sword } from "./body";
import {
  at,
  BLUE,
  BROWN,
  band,
  beads,
  disc,
  flipped,
  GOLD,
  GREEN,
  INK,
  join,
  line,
  paired,
  RED,
  SKIN,
  shadow,
  shape,
  WHITE,
  YELLOW,
} from "./pen";
import { sign } from "./signs";

const cloak = (cloth: string) =>
  join(
    shape(
      cloth,
      "M-12 58C-26 72-29 108-37 132Q-26 139-16 133H16Q27 139 37 131C28 110 26 76 12 58Z",
    ),
    paired(shadow("M14 76 27 135 16 133Z"), line("M24 102 31 130")),
  );

const boots = (leather: string) =>
  paired(
    shape(leather, "M2 120H12L10 142Q13 146 19 147V151H2Z"),
    shape(leather, "M1 127H13.5L12 133H2Z"),
    line("M4 143h5", 1, YELLOW),
  );

const coat = (cloth: string, trim: string) =>
  join(
    shape(cloth, "M-5 55-14 59Q-14 76-11 87L-21 121Q0 128 21 121L11 87Q14 76 14 59L5 55Z"),
    shadow("M-14 59Q-14 76-11 87L-21 121-12 124-6 88Q-9 74-8 57Z"),
    line("M-7 94-11 118M7 94 11 118"),
    band(trim, 2.8, "M0 60V123M-20 121Q0 127 20 121"),
    beads(INK, 1.2, 4.5, "M0 64V120"),
    shape(trim, "M-12 84Q0 87 12 84V89Q0 92-12 89Z"),
  );

const raisedArm = (sleeve: string, cuff: string) =>
  join(
    band(sleeve, 7.5, "M13 63 27 65 30 51"),
    shape(SKIN, "M27 47Q22 43 21.5 39.5 24 39 27 41.5 32 40 37 36.5 39 41 33 47Z"),
    line("M30 43.5 35.5 41", 0.45),
    shape(cuff, "M25 46 35.5 47 34.5 52 25 51Z"),
  );

const ruff = shape(
  WHITE,
  "M-6 53Q-13 53-11 58-9 62-6 60-3 64 0 61 3 64 6 60 9 62 11 58 13 53 6 53Z",
);

const face = (colour: string, hair: string, beard?: string) =>
  ruff + at(0, 44, 1.12, flipped(head(colour, hair, beard)));

const captain = () =>
  join(
    cloak(BLUE),
    boots(INK),
    coat(RED, YELLOW),
    band(WHITE, 3.6, "M11 61-10 85"),
    raisedArm(RED, WHITE),
    band(RED, 7.5, "M-13 63-22 78-30 85"),
    sword(-35, 91, 180, 57),
    hand(-34, 89),
    // Head and hat
    face(BROWN, HAIR.curls, BEARD.goatee),
    plume(YELLOW, 0, 27, -12),
    shape(BLUE, "M-9 33-8 22Q0 18 8 22L10 33Z"),
    shape(BLUE, "M-18 38Q-12 30 0 31 10 31 15 27 17 36 6 36-6 35-18 38Z"),
    line("M-8 29.5Q0 28 8 28.5", 2, YELLOW),
  );

const drummer = () =>
  join(
    cloak(RED),
    boots(BROWN),
    coat(GREEN, YELLOW),
    band(WHITE, 3, "M11 61-14 98"),
    raisedArm(GREEN, YELLOW),
    // Drum
    shape(BLUE, "M-40 99V122Q-24 131-8 122V99Z"),
    line("M-39 103-35 123-29 106-24 126-19 106-13 123-9 103", 1.1, WHITE),
    shape(WHITE, "M-40 99C-40 91-8 91-8 99S-40 107-40 99Z"),
    band(YELLOW, 2.2, "M-40 100Q-24 109-8 100M-40 122Q-24 131-8 122"),
    band(GREEN, 7.5, "M-13 63-28 72-32 80"),
    band(BROWN, 1.2, "M-37 80-22 97"),
    disc(RED, -21, 97, 2),
    hand(-32, 85, 230),
    // Head and hat
    face(YELLOW, HAIR.bob),
    plume(YELLOW, -1, 26, -10),
    shape(RED, "M-10 35C-21 30-12 22 0 22S19 30 10 35Z"),
    line("M-8 25-7 32M0 24V31M8 25 7 32", 1.5, YELLOW),
    band(GREEN, 2.4, "M-10 36Q0 33 10 36"),
  );

const hussar = () =>
  join(
    cloak(GREEN),
    boots(RED),
    coat(BLUE, RED),
    line("M-8 66H8M-8 71H8M-7 76H7M-6 81H6", 1.8, YELLOW),
    raisedArm(BLUE, YELLOW),
    // Sabre
    shape(STEEL, "M-20 93Q-22 122-42 139-18 131-14.5 94Z"),
    band(YELLOW, 1.6, "M-23 93-12 94M-17 92-16 82"),
    band(BLUE, 7.5, "M-13 63-29 76-21 85"),
    hand(-17, 88, 200),
    // Head and hat
    face(INK, HAIR.short, BEARD.moustache),
    plume(RED, -1, 23, -10),
    shape(RED, "M-9 25Q-15 32-15 46L-9 38Z"),
    shape(BROWN, "M-10 37-11 21Q0 16 11 21L10 37Q0 34-10 37Z"),
    line("M-7 23v3m4-4v3m10-2v3M-7 30v3m4-4v3m10-2v3"),
    disc(YELLOW, 2, 26, 2.6),
  );

const knight = () =>
  join(
    cloak(YELLOW),
    boots(STEEL),
    coat(RED, GREEN),
    // Armour
    shape(STEEL, "M-13 59H13Q15 76 10 85L14 97Q0 102-14 97L-10 85Q-15 76-13 59Z"),
    line("M0 62V88M-10 85Q0 90 10 85M-12 91Q0 96 12 91"),
    line("M6 66Q9 72 6 80", 1.6, WHITE),
    raisedArm(STEEL, YELLOW),
    band(STEEL, 7.5, "M-13 63-26 80"),
    paired(disc(STEEL, 14, 63, 5.5), disc(YELLOW, 14, 63, 1.5)),
    // Shield
    shape(BLUE, "M-41 82Q-27 77-13 82C-12 101-18 112-27 118-36 112-42 101-41 82Z"),
    shape(YELLOW, "M-40 101-27 87-14 101-17 108-27 97-37 108Z"),
    // Head and hat
    face(BROWN, HAIR.short, BEARD.round),
    plume(RED, -1, 26, -10),
    shape(STEEL, "M-12 49C-16 18 12 19 11 34L15 38Q2 35-7 39L-8 51Z"),
    line("M-11 35Q0 31 11 34", 1.6, GOLD),
    disc(YELLOW, -10, 38, 2),
  );

const OBERS: Record<Suit, () => string> = { h: captain, l: drummer, b: hussar, a: knight };

export const ober = (suit: Suit) =>
  at(50, 0, 1, ground(42)) + at(52.5, 5.5, 0.965, OBERS[suit]()) + sign(suit, 81, 22, 31);
