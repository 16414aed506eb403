import "./result.css";
import { t } from "../../i18n";
import type { View } from "../../net/protocol";
import { Name } from "../../ui/text/Name";
import { ScoreSheetButton } from "./ScoreSheetButton";
import { standingsOf } from "./story";

/** The totals: after a deal with what it brought, and after the match with its winners marked. */
export function Standings({ view, after }: { view: View; after: "deal" | "match" }) {
  return (
    <div class="result-standings">
      <p>{t().table.score}</p>
      <ScoreSheetButton />
      <dl>
        {standingsOf(view).map(({ seat, name, gain, total, won }) => (
          <div key={seat} data-won={after === "match" && won}>
            <dt class="cut" dir="auto">
              <Name name={name} />
            </dt>
            <dd>
              <b>{total}</b>
              {after === "deal" && gain && <small> ({gain})</small>}
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
