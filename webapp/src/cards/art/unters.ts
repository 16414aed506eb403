// The spodek: a foot soldier in a short jerkin, legs apart, with his sign at his feet.
import type { Suit } from "../../net/protocol";
import { BEARD, ground, HAIR, hand, head, plume, puff, STEEL, sword } from "./body";
import {
  at,
  BLUE,
  BROWN,
  band,
  beads,
  disc,
  flipped,
  GREEN,
  INK,
  join,
  line,
  RED,
  shadow,
  shape,
  WHITE,
  YELLOW,
} from "./pen";
import { sign } from "./signs";

const legs = (hose: string, otherHose: string, breeches: string, lining: string) =>
  join(
    shape(hose, "M-15 106C-18 116-17 123-15 130L-14 145H-9L-7 128Q-4 118-4 106Z"),
    shape(otherHose, "M5 107Q7 118 11 127L17 145 22 143C21 130 23 120 16 105Z"),
    shape(INK, "M-15 143-8 143-7 150H-22Q-24 146-15 143ZM16 143 22 141Q31 146 28 150H17Z"),
    shape(breeches, "M-13 84C-21 94-20 106-15 111H-4L0 98 5 111H17C22 104 20 93 13 84Z"),
    line("M-13 92Q-17 100-13 107M-7 93-8 107M7 93 9 107M13 92Q17 99 15 107", 2, lining),
    band(lining, 2, "M-15 112H-5M6 112H17"),
    line("M-14 145h3M20 144l2-.6", 1.6, YELLOW),
  );

const jerkin = (cloth: string, trim: string) =>
  join(
    shape(cloth, "M-5 45-14 49Q-14 66-10 77L-17 90Q0 96 17 90L10 77Q14 66 14 49L5 45Z"),
    shadow("M14 49Q14 66 10 77L17 90 9 92 5 77Q9 64 8 47Z"),
    line("M-6 80-9 92M0 80V93M6 80 9 92"),
    band(trim, 3, "M-1 48Q-3 62-1 76"),
    beads(INK, 1.3, 4.5, "M-1.4 53Q-3 62-1 76"),
    shape(BROWN, "M-11 75Q0 78 11 75V79Q0 82-11 79Z"),
    shape(YELLOW, "M-3.5 75.5h5v6h-5Z"),
    shape(WHITE, "M-5 43-10 48-5 53-1 47 4 53 10 48 5 43Z"),
  );

const halberdier = () =>
  join(
    // Halberd
    band(BROWN, 1.8, "M26 148V22"),
    shape(
      STEEL,
      "M26 6 28.5 16 27.5 20 33 19 27.5 26V32H24.5V27L19 31Q15.5 22 19 14L24.5 20 23.5 16Z",
    ),
    // Soldier
    legs(WHITE, RED, BLUE, YELLOW),
    jerkin(RED, YELLOW),
    band(YELLOW, 6, "M-15 54-26 68-15 76M15 54 19 70 24 64"),
    puff(-15, 53, BLUE, WHITE),
    puff(14, 53, BLUE, WHITE),
    hand(-12, 77, 200),
    hand(26, 61),
    // Head and hat
    at(0, 33, 1.12, head(YELLOW, HAIR.bob), flipped(plume(YELLOW, -3, -7, 30))),
    shape(RED, "M-16 26C-19 17-2 15 7 18Q17 20 13 27 0 23-16 26Z"),
    beads(YELLOW, 1.8, 4.5, "M-12 23Q0 20 12 24"),
  );

const fifer = () =>
  join(
    band(BROWN, 2.4, "M8 82 30 110"), // scabbard
    legs(YELLOW, YELLOW, RED, WHITE),
    jerkin(GREEN, YELLOW),
    // Head and hat
    at(0, 33, 1.12, head(BROWN, HAIR.curls), plume(RED, 5, -9, 50)),
    shape(GREEN, "M-18 27-9 22Q-4 7 5 8L11 22 15 26Q0 24-18 27Z"),
    band(YELLOW, 1.6, "M-8 21Q1 19 10 21"),
    band(WHITE, 6, "M15 54 27 64 26 51M-15 55-8 68 8 50"),
    puff(-15, 54, RED, YELLOW),
    puff(15, 55, RED, YELLOW),
    band(YELLOW, 2, "M-5 39.5 31 45.7"), // fife
    beads(INK, 1, 3, "M16 43 23 44.3"),
    hand(10, 45, 100),
    hand(26, 47, 90),
  );

const fencer = () =>
  join(
    legs(RED, WHITE, YELLOW, RED),
    jerkin(BLUE, WHITE),
    band(RED, 6, "M-15 54-22 68M15 54 26 66 26 54"),
    puff(-15, 53, YELLOW, RED),
    puff(14, 53, YELLOW, RED),
    sword(26, 50, -3, 44),
    hand(26, 50),
    // Buckler
    disc(YELLOW, -22, 77, 13),
    disc(RED, -22, 77, 9),
    beads(INK, 1.2, 5.75, "M-33 77a11 11 0 1 1 0 .1"),
    disc(STEEL, -22, 77, 4),
    // Head and hat
    at(0, 33, 1.12, head(BROWN, HAIR.short, BEARD.moustache)),
    plume(RED, 4, 24, 8),
    shape(INK, "M-9 24-8 14Q-1 11 6 14L9 24Z"),
    line("M-8 20.5Q0 19 7.5 20.5", 2.2, YELLOW),
    shape(INK, "M-17 23Q0 21 16 25 13 28 8 27-6 24-11 28-15 27-17 23Z"),
  );

const crossbowman = () =>
  join(
    // Quiver
    line("M20 78 27 62M23 79 31 65", 1),
    line("M25.5 66 27 62M29 69 31 65", 3, RED),
    shape(BROWN, "M19 74 27 78 19 102 13 99Z"),
    // Soldier
    legs(BLUE, BLUE, GREEN, YELLOW),
    jerkin(YELLOW, RED),
    band(RED, 6, "M-15 54-21 66-21 79M15 54 21 70 8 74"),
    puff(-15, 53, GREEN, WHITE),
    puff(14, 53, GREEN, WHITE),
    // Crossbow
    line("M-34 67-15 80-27 102", 0.7),
    band(BROWN, 3.2, "M10 73-39 87"),
    band(STEEL, 2, "M-34 67Q-37 74-37 80-38 91-31 96L-27 102"),
    hand(-21, 83, 80),
    hand(5, 75),
    // Head and hat
    at(0, 33, 1.12, head("#b9622a", HAIR.short, BEARD.round)),
    shape(STEEL, "M-10 22C-11 7 11 7 10 22L17 28Q0 23-17 28Z"),
    line("M0 11V21M-10 22Q0 20 10 22"),
  );

const UNTERS: Record<Suit, () => string> = { h: halberdier, l: fifer, b: fencer, a: crossbowman };

export const unter = (suit: Suit) =>
  at(66, 0, 1, ground(29)) + at(62, 0, 1, UNTERS[suit]()) + sign(suit, 23, 130, 38);
