// The back: a red lattice with a linden rosette, the same either way up.
import {
  at,
  band,
  beads,
  DARK_RED,
  disc,
  GREEN,
  LIGHT_GREEN,
  line,
  paired,
  RED,
  shape,
  turned,
  WHITE,
  wash,
  YELLOW,
} from "./pen";

/** Diagonals that stop at the edges of a field of 84 by 144. */
function diagonals(): string {
  let path = "";
  for (let start = -72; start < 144; start += 12) {
    const [top, bottom] = [Math.max(start, 0), Math.min(start + 84, 144)];
    path += `M${top - start - 42} ${top - 72}L${bottom - start - 42} ${bottom - 72}`;
  }
  return path;
}

const leaf =
  shape(GREEN, "M0-21C2-17 7-15 7-10 7-6 2-5 0-8-2-5-7-6-7-10-7-15-2-17 0-21Z") +
  line("M0 0V-16", 0.8, LIGHT_GREEN);

export const back = () =>
  at(
    50,
    80,
    1,
    wash(DARK_RED, "M-42-72H42V72H-42Z"),
    paired(line(diagonals(), 3.4, "#bd3433")),
    paired(line(diagonals(), 0.7, "#f2c9a0")),
    band(YELLOW, 1.4, "M-42-72H42V72H-42Z"),
    disc(YELLOW, 0, 0, 28),
    beads(DARK_RED, 2, 5.007, "M-25.5 0a25.5 25.5 0 1 1 0 .1"),
    disc(WHITE, 0, 0, 23),
    ...[0, 90, 180, 270].map((angle) => turned(angle, leaf, disc(RED, 12, 12, 2.2))),
    disc(RED, 0, 0, 3.4),
  );
