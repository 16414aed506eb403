import "./Card.css";
import { t } from "../i18n";
import type { CardCode } from "../net/protocol";
import { backSymbol, faceSymbol } from "./art/faces";
import { rankOf, suitOf } from "./notation";
import { SUIT_COLOURS } from "./signs";

export function cardName(card: CardCode): string {
  const { name, ranks, suits } = t().cards;
  return name(ranks[rankOf(card)], suits[suitOf(card)]);
}

interface Props {
  card: CardCode;
  small?: boolean;
  /** For a screen reader, in place of the card's bare name. */
  label?: string;
}

/**
 * A card's face, as wide as its parent. The left two fifths are enough to tell which it is.
 * A small card has only its index, sign and mark.
 */
export function Card({ card, small = false, label = cardName(card) }: Props) {
  const index = t().cards.indices[rankOf(card)];
  const wide = index.length > 1;
  return (
    <svg class="card" viewBox="0 0 100 160" role="img" aria-label={label}>
      <rect class="card-paper" x="1" y="1" width="98" height="158" rx="9" />
      <use href={faceSymbol(card, small)} />
      {/* A fixed length keeps two letters inside the strip in any system font. */}
      <text
        x={wide ? 5 : 19}
        y={small ? 36 : 32}
        font-size={small ? 39 : 34}
        fill={SUIT_COLOURS[suitOf(card)]}
        text-anchor={wide ? "start" : "middle"}
        textLength={wide ? 33 : undefined}
        lengthAdjust="spacingAndGlyphs"
      >
        {index}
      </text>
    </svg>
  );
}

export function CardBack() {
  return (
    <svg class="card" viewBox="0 0 100 160" aria-hidden="true">
      <rect class="card-paper" x="1" y="1" width="98" height="158" rx="9" />
      <use href={backSymbol()} />
    </svg>
  );
}
