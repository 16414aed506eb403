import "./Hand.css";
import { useRef } from "preact/hooks";
import { Card, cardName } from "../cards/Card";
import { t } from "../i18n";
import type { Deal, View } from "../net/protocol";
import { legalMoves, play, sentMove } from "../state/table";
import { EMPTY_SLOTS, fillSlots } from "./slots";

export function Hand({ view, deal }: { view: View; deal: Deal }) {
  const slots = useRef(EMPTY_SLOTS);
  slots.current = fillSlots(slots.current, view.hand);
  return (
    <section class="hand" aria-label={t().table.hand}>
      {slots.current.map((card, slot) => {
        if (!card) return <span key={slot} />;
        const takes = deal.takers.includes(card);
        return (
          <button
            key={card}
            type="button"
            aria-label={takes ? `${cardName(card)}, ${t().table.taker}` : cardName(card)}
            aria-disabled={!legalMoves.value.includes(card)}
            data-barred={view.legal.length > 0 && !view.legal.includes(card)}
            data-sent={sentMove.value === card}
            // The second half of a double tap would play the card just drawn into this slot.
            onClick={(event) => event.detail < 2 && play(card)}
          >
            <Card card={card} />
            {takes && <span class="hand-taker">{t().table.taker}</span>}
          </button>
        );
      })}
    </section>
  );
}
