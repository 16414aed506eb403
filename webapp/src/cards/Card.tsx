import "./Card.css";
import { t } from "../i18n";
import type { CardCode, Rank } from "../net/protocol";
import { rankOf, suitOf } from "./notation";
import { SIGNS, SUIT_COLOURS } from "./signs";

// As on a real deck, the ober carries its sign high and the unter low.
const SIGN_TOPS: Partial<Record<Rank, number>> = { O: 14, U: 96 };

export function cardName(card: CardCode): string {
  const { name, ranks, suits } = t().cards;
  return name(ranks[rankOf(card)], suits[suitOf(card)]);
}

/** A card's face, as wide as its parent. The left two fifths are enough to tell which it is. */
export function Card({ card }: { card: CardCode }) {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  const Sign = SIGNS[suit];
  const index = t().cards.indices[rank];
  const wide = index.length > 1;
  const signTop = SIGN_TOPS[rank] ?? 68;
  return (
    <svg class="card" viewBox="0 0 100 160" role="img" aria-label={cardName(card)}>
      <rect class="card-paper" x="1" y="1" width="98" height="158" rx="9" />
      <text
        x={wide ? 5 : 22}
        y="39"
        fill={SUIT_COLOURS[suit]}
        text-anchor={wide ? "start" : "middle"}
        textLength={wide ? 36 : undefined}
        lengthAdjust="spacingAndGlyphs"
      >
        {index}
      </text>
      <g class="card-sign" transform="translate(8 46) scale(.27)">
        <Sign />
      </g>
      <g class="card-sign" transform={`translate(39 ${signTop}) scale(.57)`}>
        <Sign />
      </g>
    </svg>
  );
}

export function CardBack() {
  return (
    <svg class="card" viewBox="0 0 100 160" aria-hidden="true">
      <rect class="card-paper" x="1" y="1" width="98" height="158" rx="9" />
      <rect class="card-back" x="8" y="8" width="84" height="144" rx="5" />
      <path class="card-pattern" d="M50 18 84 80 50 142 16 80ZM50 42 71 80 50 118 29 80Z" />
    </svg>
  );
}
