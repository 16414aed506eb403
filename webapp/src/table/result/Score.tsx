import "./Score.css";
import { t } from "../../i18n";
import type { View } from "../../net/protocol";
import { Name } from "../../ui/text/Name";
import { singleDealName } from "../prompt";
import { scoreLines } from "../seating";
import { ScoreSheetButton } from "./ScoreSheetButton";

export function Score({ view }: { view: View }) {
  const { deals } = view.rules;
  const progress = deals && t().table.dealOf((view.deal?.number ?? 0) + 1, deals);
  const note = singleDealName(view) ?? progress;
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
      {view.evening ? (
        <p class="score-round">
          <b>{t().evening.round(view.evening.round, view.evening.rounds)}</b> {progress}
        </p>
      ) : (
        <p class={note ? "score-kind" : undefined}>{note || t().table.length(view.rules)}</p>
      )}
      <ScoreSheetButton />
    </section>
  );
}
