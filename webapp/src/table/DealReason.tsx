import "./result.css";
import { Card } from "../cards/Card";
import { t } from "../i18n";
import type { View } from "../net/protocol";
import { describeBurn } from "./prompt";
import { NO_SEAT } from "./seating";

/** Why the deal was worth what it was. */
export function DealReason({ view }: { view: View }) {
  const { deal } = view;
  if (!deal?.result) return null;
  const text = t().result;
  const { reason, winners } = deal.result;
  const burned = reason === "hand_burn" || reason === "trick_burn";
  const burns = deal.burns.map((burn) => (
    <div key={burn.cards.join()} class="result-burn">
      <p>{describeBurn(view, burn)}</p>
      {burn.cards.map((card) => (
        <Card key={card} card={card} />
      ))}
    </div>
  ));
  // A spectator reads the winners' points first.
  const winning = view.seat === NO_SEAT || winners.includes(view.seat);
  const pointsOf = (ours: boolean) =>
    deal.points
      .filter((_, seat) => (winners.includes(seat) === winning) === ours)
      .reduce((sum, points) => sum + points, 0);
  return (
    <>
      {burns}
      {!burned && <p class="result-points">{text.points(pointsOf(true), pointsOf(false))}</p>}
      <p>{text.reasons[reason]}</p>
      {!burned && (
        <p class="result-ladder" aria-hidden="true">
          {Object.entries(text.ladder).map(([rung, words], index) => (
            <span key={rung} data-reached={rung === reason}>
              <b>+{index + 1}</b>
              {words}
            </span>
          ))}
        </p>
      )}
    </>
  );
}
