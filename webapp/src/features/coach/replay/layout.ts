// Where things lie in a replay, from the top: the other hands, the trick, the reviewed seat's hand.
import { CARD_RATIO, FAN, type Point, STEP } from "../../../table/felt/layout";
import type { Place } from "../../../table/seating";

/** Every point is a centre. */
export interface Layout {
  card: number;
  piles: Record<Place, Point & { step: Point }>;
  /** `step` leads from one card of the hand to the next, and `width` is the room for its name. */
  hands: Record<Place, Point & { card: number; step: number; width: number }>;
  trick: { top: number; height: number };
  stake: Point;
  talon: Point;
}

/** The widths of the cards in the hands, against those in the trick. */
const OTHER = 0.9;
const OWN = 1.2;
const NAME_ROW = 26;
const STAKE_ROW = 36;
const GAP = 6;
/** Around the trick. */
const BORDER = 4;
const LARGEST_CARD = 84;
/** Below this the two sides of the trick lie side by side, where the players allow it. */
const SMALLEST_STACKED = 50;
const TALON_ROOM = 48;

export function layOut(players: number, width: number, height: number): Layout {
  const column = Math.min(width / (players - 1), 260);
  const room = height - NAME_ROW - STAKE_ROW - 4 * GAP - BORDER;
  const fit = (rows: number, piles: number) =>
    Math.min(
      LARGEST_CARD,
      room / CARD_RATIO / (OTHER + rows + OWN),
      (width / piles - GAP) / (1 + FAN),
      (width - 2 * TALON_ROOM - 2 * GAP) / 4 / OWN,
    );
  const stacked = players === 4 || fit(2.05, players - 1) >= SMALLEST_STACKED;
  const rows = stacked ? 2.05 : 1.25;
  const card = Math.floor(fit(rows, stacked ? players - 1 : players));
  const tall = card * CARD_RATIO;
  const air = (room - tall * (OTHER + rows + OWN)) / 4;

  const x = width / 2;
  const othersY = air + GAP / 2 + NAME_ROW + (tall * OTHER) / 2;
  const far = othersY + (tall * OTHER) / 2 + GAP + BORDER + air + tall / 2;
  const near = far + tall * (rows - 1);
  const stakeY = near + tall / 2 + air + STAKE_ROW / 2 + GAP;
  const ownY = stakeY + STAKE_ROW / 2 + (tall * OWN) / 2;

  const aside = players === 3 ? column / 2 : column;
  const fan = card * (1 + FAN) + GAP;
  const pileAside = stacked ? aside : fan;
  const stagger = stacked || players === 3 ? 0 : fan / 2;
  const sideY = players === 4 ? (far + near) / 2 : far;
  const pile = (dx: number, y: number) => ({ x: x + dx, y, step: { x: card * STEP, y: 0 } });
  const other = (dx: number) => ({
    x: x + dx,
    y: othersY,
    card: card * OTHER,
    step: Math.min(card * OTHER + 3, (column - 2 * GAP - card * OTHER) / 3),
    width: column - GAP,
  });
  return {
    card,
    piles: {
      top: pile(-stagger, far),
      left: pile(-pileAside, sideY),
      right: pile(pileAside, sideY),
      bottom: pile(stagger, near),
    },
    hands: {
      top: other(0),
      left: other(-aside),
      right: other(aside),
      bottom: { x, y: ownY, card: card * OWN, step: card * OWN + 4, width },
    },
    trick: { top: far - tall / 2 - BORDER, height: tall * rows + 2 * BORDER },
    stake: { x, y: stakeY },
    talon: { x: Math.max(TALON_ROOM / 2 + 2, x - 2 * card * OWN - TALON_ROOM), y: ownY },
  };
}
