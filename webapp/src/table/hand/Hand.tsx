import "./Hand.css";
import { useRef } from "preact/hooks";
import { Card, cardName } from "../../cards/Card";
import { RED_KING } from "../../cards/notation";
import { t } from "../../i18n";
import type { CardCode } from "../../net/protocol";
import type { Controls } from "../controls";
import { stepThroughHand } from "../focus";
import { shake } from "../motion/motion";
import type { Scene } from "../scene";
import { hasRedKing } from "../seating";
import { useDrag } from "./drag";
import { EMPTY_SLOTS, fillSlots } from "./slots";

export function Hand({ scene, controls }: { scene: Scene; controls: Controls }) {
  const slots = useRef(EMPTY_SLOTS);
  slots.current = fillSlots(slots.current, scene.view.hand);
  const isHeld = (card: CardCode | null) => !scene.plays.some((play) => play.card === card);
  return (
    <section class="hand" aria-label={t().table.hand} tabIndex={-1} onKeyDown={stepThroughHand}>
      {slots.current.map((card, slot) => (
        <Slot key={slot} card={isHeld(card) ? card : null} scene={scene} controls={controls} />
      ))}
    </section>
  );
}

interface SlotProps {
  card: CardCode | null;
  scene: Scene;
  controls: Controls;
}

/** The button outlasts its card, so that playing does not take the focus away. */
function Slot({ card, scene: { view, deal }, controls }: SlotProps) {
  const text = t().table;
  const legal = card !== null && controls.legal.includes(card);
  const takes = card !== null && deal.takers.includes(card);
  const king = card === RED_KING && hasRedKing(view);
  const play = (flyer: Element | null) => {
    if (legal) controls.play(card);
    else if (flyer) shake(flyer);
  };
  const name = [card && cardName(card), king && t().seat.solo, takes && text.taker];
  return (
    <button
      type="button"
      tabIndex={card ? 0 : -1}
      aria-label={card ? undefined : text.emptySlot}
      aria-disabled={!legal}
      data-barred={card !== null && view.legal.length > 0 && !view.legal.includes(card)}
      data-pointed={card !== null && controls.highlight?.includes(card)}
      {...useDrag(play)}
    >
      {card && (
        <span key={card} class="flyer" data-card={card} data-king={king}>
          <Card card={card} label={name.filter(Boolean).join(", ")} />
          {takes && (
            <span class="card-tag" aria-hidden="true">
              {text.taker}
            </span>
          )}
        </span>
      )}
    </button>
  );
}
