import "./Score.css";
import { t } from "../i18n";
import type { View } from "../net/protocol";
import { Name } from "../ui/text/Name";
import { singleDealName } from "./prompt";
import { scoreLines } from "./seating";

export function Score({ view }: { view: View }) {
  const single = singleDealName(view);
  return (
    <section class="score" aria-label={t().table.score}>
      <dl>
        {scoreLines(view).map(({ seat, name }) => (
          <div key={seat}>
            <dt class="cut" dir="auto">
              <Name name={name} />
            </dt>
            <dd>{view.score[seat]}</dd>
          </div>
        ))}
      </dl>
      {single ? (
        <p class="score-kind">{single}</p>
      ) : (
        <p>{t().table.playingTo(view.rules.target)}</p>
      )}
    </section>
  );
}
