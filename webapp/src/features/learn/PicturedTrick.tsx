import { Card } from "../../cards/Card";
import { t } from "../../i18n/lazy/learn";
import type { CardCode } from "../../net/protocol";
import type { Pictured } from "./chapters";
import PICTURED from "./pictured.json";

/** A trick that the reader leads. A test plays each one through the engine. */
export function PicturedTrick({ name }: { name: Pictured }) {
  const text = t().rules;
  const trick = PICTURED[name];
  const { players, moves, winner, points } = trick;
  const takers: number[] = trick.takers;
  const cards = moves.split(" ") as CardCode[];
  const who = (seat: number) => {
    if (seat === 0) return text.you;
    return "partner" in trick && seat === trick.partner ? text.partner : text.opponent;
  };
  return (
    <figure class="pictured">
      <ol>
        {cards.map((card, place) => (
          <li key={card}>
            <span>{who(place % players)}</span>
            <Card card={card} />
            {place === 0 && <span>{text.led}</span>}
            {takers.includes(place) && <strong>{text.takes}</strong>}
          </li>
        ))}
      </ol>
      <figcaption>
        {text.pictured[name]}{" "}
        <strong>
          {points === null ? text.burner(who(winner)) : text.winner(who(winner), points)}
        </strong>
      </figcaption>
    </figure>
  );
}
