import "./result.css";
import { Card } from "../../cards/Card";
import type { View } from "../../net/protocol";
import { Icon } from "../../ui/controls/Icon";
import { describeBurn } from "../prompt";
import { tellDeal } from "./story";

/** Who played with whom, what each side took, and each game point with its cause. */
export function DealStory({ view }: { view: View }) {
  if (!view.deal?.result) return null;
  const { setting, sides, awards } = tellDeal(view);
  const burn = sides.length === 0 && view.deal.burns[view.deal.burns.length - 1];
  return (
    <>
      {burn && (
        <div class="result-burn">
          <p>{describeBurn(view, burn)}</p>
          {burn.cards.map((card) => (
            <Card key={card} card={card} />
          ))}
        </div>
      )}
      {setting && <p class="result-note">{setting}</p>}
      {sides.length > 0 && (
        <ul class="result-sides">
          {sides.map(({ names, parts, points, won }, index) => (
            <li key={index} data-won={won}>
              {won && <Icon name="cup" />}
              <span>{names}</span>
              <p>
                <b>{points}</b> {parts && <small>{parts}</small>}
              </p>
            </li>
          ))}
        </ul>
      )}
      {awards.length > 0 && (
        <ul class="result-awards">
          {awards.map(({ gain, names, cause }, index) => (
            <li key={index}>
              <b class="result-gain">{gain}</b>
              <span>
                <b>{names}</b> {cause}
              </span>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
