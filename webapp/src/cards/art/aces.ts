// The eso: two signs above a crowned coat of arms. Each charge is drawn around its own middle.
import type { Suit } from "../../net/protocol";
import {
  at,
  BLUE,
  band,
  beads,
  DARK_RED,
  GREEN,
  INK,
  join,
  line,
  outlined,
  paired,
  RED,
  shape,
  WHITE,
  YELLOW,
} from "./pen";
import { sign } from "./signs";

const LION_LIMBS = "M-3-6-10-8-14-14M-3-2-10 1-15-2M3 7-4 8-5 14-9 14M4 8 8 14 5 20H1";
const LION_TAILS = "M6 8Q14 7 11-2T13-13M11-1Q15-2 16-6";

const lion = join(
  band(WHITE, 1.4, LION_TAILS),
  shape(WHITE, "M12-11Q10-17 16-18 17-12 12-11ZM15-4Q14-9 18-10 19-5 15-4Z"),
  line(LION_LIMBS, 5.2),
  shape(WHITE, "M-6-6Q-6 2 0 6 1 12 6 11 10 7 5 2 3-2 3-8Z"),
  line(LION_LIMBS, 3.4, WHITE),
  line("M-15-14l-2-1m3 0v-2M-16-2h-2m2.5-1-1-2M-10 14l-2 1M0 20l-2 1", 1, YELLOW),
  shape(WHITE, "M-5-18-10-16V-14L-6-13-9-11-6-10-7-4-4-5-2 0 0-4 4-2 3-6 6-7 4-10 6-13 3-14 2-18Z"),
  line("M-5-15.7h.1", 1.3),
  line("M-2-13q1 3-1 6M1-12l.5 4", 0.5),
  shape(YELLOW, "M-5-18-6-22-3.5-20.5-1.5-23 .5-20.5 3-22 2-18Z"),
);

const stag = join(
  paired(
    band(YELLOW, 1.4, "M3-5Q14-10 12-21M6-7 4-14M11-11 17-14M12-15 8-20"),
    shape(WHITE, "M5-3Q10-7 15-4 12 1 5 1Z"),
  ),
  shape(WHITE, "M-6 6-9 17 0 22 9 17 6 6Z"),
  shape(WHITE, "M-6-4Q0-8 6-4 7 4 3 12 0 15-3 12-7 4-6-4Z"),
  line("M-3.3 1h.1M3.3 1h-.1M-.7 11H.7", 2),
);

const castle = join(
  paired(shape(WHITE, "M9 12V-7H16V12Z"), shape(RED, "M8-7 12.5-16 17-7Z"), line("M12.5-3v3", 1.8)),
  shape(WHITE, "M-5 4V-11H5V4Z"),
  shape(RED, "M-6.5-11 0-23 6.5-11Z"),
  line("M0-7v3", 2),
  shape(WHITE, "M-16 16V3h4v2h4V3h5v2h6V3h5v2h4V3h4V16Z"),
  shape(YELLOW, "M-4 16V12a4 4 0 0 1 8 0V16Z"),
  line("M-14 9h7m-5 3.5h5M14 9H7m5 3.5H7M0 8v8", 0.5),
);

const eagle = join(
  paired(
    shape(INK, "M2-5Q9-6 10-15 15-19 18-14L15-12 19-8 15-8 18-2 14-3 15 3 11 0 10 5 7 1 2 4Z"),
    shape(INK, "M0-10Q6-4 4 6L2 11 6 18 2 17 0 22Z"),
    line("M3 6 9 11m0 0 4-1m-4 1 3 3m-3-3v4", 1.5, DARK_RED),
  ),
  shape(INK, "M-2-8-3-15Q-4-20 1-20 5-18 3-8Z"),
  shape(RED, "M-3-19Q-9-19-8-15L-3-15Z"),
  line("M-1-17.5h.1", 1.3, WHITE),
  line("M-13-12Q-10-2 0-2T13-12", 1.6, WHITE),
);

const ARMS: Record<Suit, [charge: string, field: string, mantling: string]> = {
  h: [lion, RED, BLUE],
  l: [stag, GREEN, RED],
  b: [castle, BLUE, RED],
  a: [eagle, YELLOW, GREEN],
};

const SHIELD = "M-24 83Q0 78 24 83V114C24 132 10 138 0 144-10 138-24 132-24 114Z";

export function ace(suit: Suit): string {
  const [charge, field, mantling] = ARMS[suit];
  const arms = join(
    paired(
      shape(
        YELLOW,
        "M22 100Q42 100 41 116 38 111 34 113 42 124 33 133 33 126 28 126 30 140 14 140Z",
      ),
      shape(
        mantling,
        "M10 80Q24 68 37 75 46 82 41 91 39 84 34 85 45 95 38 106 37 99 32 99 37 112 27 120L20 110Z",
      ),
      line("M24 80Q33 76 39 82M26 88Q34 90 37 98", 0.8, WHITE),
      shape(mantling, "M20 141H41L36 146 41 151H20Z"),
    ),
    shape(WHITE, "M-28 138Q0 148 28 138V147Q0 158-28 147Z"),
    beads(mantling, 2, 5.5, "M-22 144.5Q0 152.5 23 144.5"),
    shape(field, SHIELD),
    at(0, 110, 1.1, outlined(0.7, charge)),
    band(YELLOW, 1.4, SHIELD),
    shape(mantling, "M-11 76Q-11 60 0 60T11 76Z"),
    shape(YELLOW, "M-12 80-16 66-7 73 0 61 7 73 16 66 12 80Q0 78-12 80Z"),
    beads(RED, 2.4, 7, "M-7 76.3H8"),
    band(YELLOW, 1.6, "M0 60V50M-3.5 54H3.5"),
  );
  return at(50, 0, 1, arms) + sign(suit, 22, 52, 35) + sign(suit, 78, 52, 35);
}
