// Where things lie on the felt. It follows from the felt's size alone, so play moves nothing.
import type { Place } from "../seating";

export interface Point {
  x: number;
  y: number;
}

/** Every point is a centre. */
export interface Layout {
  card: number;
  seats: Partial<Record<Place, Point & { width: number }>>;
  /** `step` leads from one card of a pile to the next. */
  piles: Partial<Record<Place, Point & { step: Point }>>;
  stake: Point;
  talon: Point;
  lastTrick: Point;
}

export const CARD_RATIO = 1.6;
/** How much of a card's width the next one leaves in sight: its index. */
export const STEP = 0.42;
/** A seat plays four cards to a trick at most. */
export const FAN = 3 * STEP;
const LARGEST_CARD = 116;
const SEAT_ROW = 58;
const STAKE_ROW = 36;
const GAP = 4;
/** What a seat's tag needs below it. */
const TAG = 5;

export function layOut(players: number, width: number, height: number): Layout {
  const room = height - SEAT_ROW - TAG - GAP;
  const limits = [LARGEST_CARD, width * 0.25, (room - STAKE_ROW) / 2 / CARD_RATIO];
  if (players === 3) limits.push((width / 2 - 2 * GAP) / (1 + FAN));
  if (players === 4) {
    limits.push((width - 6 * GAP) / (3 + FAN), (room + TAG - SEAT_ROW + GAP) / (CARD_RATIO + FAN));
  }
  const card = Math.floor(Math.min(...limits));
  const tall = card * CARD_RATIO;

  const air = Math.min((room - STAKE_ROW - 2 * tall) / 4, 10);
  const [x, y] = [width / 2, SEAT_ROW + TAG + room / 2];
  const reach = (STAKE_ROW + tall) / 2 + air;
  const [far, near] = [y - reach, y + reach];
  const seatY = Math.max(far - tall / 2 - SEAT_ROW / 2 - TAG - air, SEAT_ROW / 2);
  const across = { x: card * STEP, y: 0 };
  const top = { x, y: seatY, width: 136 };
  const piles: Layout["piles"] = {
    bottom: { x, y: near, step: across },
    top: { x, y: far, step: across },
  };
  const common = { card, piles, stake: { x, y } };
  const edge = Math.min(x - 38, card * 2.2);

  if (players === 2) {
    return { ...common, seats: { top }, talon: { x: x - edge, y }, lastTrick: { x: x + edge, y } };
  }
  if (players === 3) {
    const aside = Math.min(width / 4, card * 1.4);
    piles.left = { x: x - aside, y: far, step: across };
    piles.right = { x: x + aside, y: far, step: across };
    return {
      ...common,
      seats: { left: { ...top, x: x - aside }, right: { ...top, x: x + aside } },
      talon: { x: x - edge, y: near },
      lastTrick: { x: x + edge, y: near },
    };
  }

  // The side seats fan their cards downwards, which leaves the middle to the other two.
  const column = Math.min((width - card * (1 + FAN)) / 2 - 2 * GAP, 136);
  const aside = Math.min(x - column / 2 - GAP, card * 2.2);
  const half = (card * (CARD_RATIO + FAN)) / 2;
  const sideY = Math.max(y, 2 * SEAT_ROW - GAP + half);
  const side = { y: sideY - half - SEAT_ROW / 2 + GAP, width: column };
  const down = { x: 0, y: card * STEP };
  piles.left = { x: x - aside, y: sideY, step: down };
  piles.right = { x: x + aside, y: sideY, step: down };
  const cornerY = Math.min(seatY, side.y - SEAT_ROW + GAP);
  return {
    ...common,
    seats: { top, left: { ...side, x: x - aside }, right: { ...side, x: x + aside } },
    talon: { x: x - aside, y: cornerY },
    lastTrick: { x: x + aside, y: cornerY },
  };
}

export function at({ x, y }: Point): { left: string; top: string } {
  return { left: `${Math.round(x)}px`, top: `${Math.round(y)}px` };
}
