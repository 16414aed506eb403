// Moves and the coach's sentences, in words that a hint and a review share.
import { cardName } from "../../cards/Card";
import { RED_KING, rankOf } from "../../cards/notation";
import { t } from "../../i18n";
import type { CardCode, Move, View } from "../../net/protocol";
import { hasRedKing } from "../../table/seating";

/** `view` is the position in which the move is made. */
export function moveName(move: Move, { deal }: View): string {
  const text = t().coach;
  if (move === "pass") return deal?.trick?.holder === deal?.to_move ? text.collect : text.pass;
  return move === "burn" ? text.burn : cardName(move);
}

/** Without its suit, which does not matter. The red king is named only where it is special. */
export function rankName(card: CardCode, view: View): string {
  return card === RED_KING && hasRedKing(view) ? t().seat.solo : t().cards.ranks[rankOf(card)];
}

type Wording = (card: string, number: number) => string;

/** Empty with no wording, as for a kind that only a later release knows. */
export function sentence(
  wording: Wording | undefined,
  card: CardCode | null,
  number: number,
  view: View,
): string {
  const text = wording?.(card ? rankName(card, view) : "", number) ?? "";
  return text.charAt(0).toUpperCase() + text.slice(1);
}
