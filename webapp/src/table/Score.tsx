import "./Score.css";
import { t } from "../i18n";
import type { View } from "../net/protocol";
import { scoreLines } from "./seating";

export function Score({ view }: { view: View }) {
  return (
    <section class="score" aria-label={t().table.score}>
      <dl>
        {scoreLines(view).map(({ seat, name }) => (
          <div key={seat}>
            <dt dir="auto">{name}</dt>
            <dd>{view.score[seat]}</dd>
          </div>
        ))}
      </dl>
      <p>{t().table.playingTo(view.rules.target)}</p>
    </section>
  );
}
