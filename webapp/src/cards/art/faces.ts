// Puts a face together: its picture, its marks and the sign under its index.
import type { CardCode, Rank, Suit } from "../../net/protocol";
import { rankOf, suitOf } from "../notation";
import { ace } from "./aces";
import { back } from "./back";
import { king } from "./kings";
import { ober } from "./obers";
import { at, disc, GOLD, join, line, outlined, shape, YELLOW } from "./pen";
import { pips } from "./pips";
import { sign } from "./signs";
import { symbol } from "./sprite";
import { unter } from "./unters";

const OUTLINE = 0.9;

// The left strip must show the suit. Only the soldiers have no sign of their own there.
const PICTURES: Record<Rank, (suit: Suit) => string> = {
  7: (suit) => pips(suit, 7),
  8: (suit) => pips(suit, 8),
  9: (suit) => pips(suit, 9),
  T: (suit) => pips(suit, 10),
  U: (suit) => unter(suit) + sign(suit, 16, 48, 17),
  O: (suit) => ober(suit) + sign(suit, 16, 48, 17),
  K: king,
  A: ace,
};

const star = shape(
  YELLOW,
  "M0-8 2.3-2.9 7.8-2.4 3.7 1.3 4.9 6.8 0 4-4.9 6.8-3.7 1.3-7.8-2.4-2.3-2.9Z",
);
const coin =
  disc(YELLOW, 0, 0, 7.5) + line("M-4.5-2-3-3.3V3.3M2-3.3C5-3.3 5 3.3 2 3.3S-1-3.3 2-3.3", 1.3);
const crown = shape(YELLOW, "M-6 5-8-5-3.5-1 0-7 3.5-1 8-5 6 5Z");

const MARKS: Partial<Record<Rank, string>> = { 7: star, T: coin, A: coin };

const gilding = `<rect x="2" y="2" width="96" height="156" rx="8" fill="#ffeeb5" stroke="${GOLD}" stroke-width="3.2"/>`;

const SMALL_SIGN_HEIGHTS: Partial<Record<Rank, number>> = { O: 32, U: 128 };

function fullFace(card: CardCode): string {
  const rank = rankOf(card);
  const mark = card === "Kh" ? crown : MARKS[rank];
  return PICTURES[rank](suitOf(card)) + (mark ? at(84, 18, 1, mark) : "");
}

function smallFace(card: CardCode): string {
  const mark = card === "Kh" ? crown : MARKS[rankOf(card)];
  const height = SMALL_SIGN_HEIGHTS[rankOf(card)] ?? 100;
  return join(
    sign(suitOf(card), 22, 62, 32),
    sign(suitOf(card), 68, height, 54),
    mark ? at(22, 138, 1.6, mark) : "",
  );
}

export const faceSymbol = (card: CardCode, small: boolean) =>
  symbol(small ? `${card}-small` : card, () =>
    outlined(OUTLINE, card === "Kh" ? gilding : "", small ? smallFace(card) : fullFace(card)),
  );

export const backSymbol = () => symbol("back", () => outlined(OUTLINE, back()));
