import "./Hand.css";
import { useRef } from "preact/hooks";
import { Card, cardName } from "../cards/Card";
import { t } from "../i18n";
import type { Deal, View } from "../net/protocol";
import type { Controls } from "./controls";
import { EMPTY_SLOTS, fillSlots } from "./slots";

export function Hand({ view, deal, controls }: { view: View; deal: Deal; controls: Controls }) {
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
            aria-disabled={!controls.legal.includes(card)}
            data-barred={view.legal.length > 0 && !view.legal.includes(card)}
            data-sent={controls.sent === card}
            // The second half of a double tap would play the card just drawn into this slot.
            onClick={(event) => event.detail < 2 && controls.play(card)}
          >
            <Card card={card} />
            {takes && <span class="hand-taker">{t().table.taker}</span>}
          </button>
        );
      })}
    </section>
  );
}
