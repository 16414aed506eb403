import "./Pile.css";
import { Card } from "../../cards/Card";
import { t } from "../../i18n";
import type { Scene } from "../scene";
import { nameInText } from "../seating";
import { at, CARD_RATIO, type Point } from "./layout";

interface Props {
  scene: Scene;
  seat: number;
  spot: Point & { step: Point };
  width: number;
}

/** What one seat has played to the trick: a card a round, fanned so that each index shows. */
export function Pile({ scene: { view, plays, trick, taken, burnt }, seat, spot, width }: Props) {
  const text = t().table;
  const cards = plays.filter((play) => play.seat === seat).map(({ card }) => card);
  const holds = trick?.holder === seat;
  return (
    <ol
      class="pile"
      data-holds={holds}
      data-beaten={taken && !holds}
      aria-label={seat === view.seat ? text.playedByYou : text.playedBy(nameInText(view, seat))}
      style={{ ...at(spot), width: `${width}px`, height: `${width * CARD_RATIO}px` }}
    >
      {cards.map((card, index) => {
        const steps = index - (cards.length - 1) / 2;
        const transform = `translate(${spot.step.x * steps}px, ${spot.step.y * steps}px)`;
        return (
          <li key={card} style={{ transform }}>
            <div class="flyer" data-card={card} data-burnt={burnt.includes(card)}>
              <Card card={card} />
              {holds && index === cards.length - 1 && (
                <span class="card-tag">{taken ? `+${trick.points}` : text.holder}</span>
              )}
            </div>
          </li>
        );
      })}
    </ol>
  );
}
