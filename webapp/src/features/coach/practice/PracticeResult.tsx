import { t } from "../../../i18n";
import type { View } from "../../../net/protocol";
import { DealStory } from "../../../table/result/DealStory";
import { ResultSheet } from "../../../table/result/ResultSheet";
import { describeDealResult } from "../../../table/result/story";
import { Button } from "../../../ui/controls/Button";
import { margin } from "../../../ui/text/figures";
import { goHome } from "../../seat/state";
import { marginsOf } from "../margins";
import { goBackFrom, originOf, tryAgain } from "./state";

/** How the new try ended, beside how the deal ended in the match. */
export function PracticeResult({ view }: { view: View }) {
  const text = t().coach;
  const origin = originOf(view.table);
  const [now = 0] = marginsOf([view.score], view.seat);
  const title = view.deal?.result ? describeDealResult(view) : text.unfinished;
  return (
    <ResultSheet label={text.practice} title={title}>
      <div>
        <DealStory view={view} />
        {origin?.margin !== undefined && view.deal?.result && (
          <p class="result-points">{text.compared(margin(origin.margin), margin(now))}</p>
        )}
      </div>
      <div>
        {origin && <Button onClick={() => goBackFrom(view.table)}>{text.backToReview}</Button>}
        <div class="button-row">
          {origin && (
            <Button kind="plain" onClick={() => tryAgain(origin)}>
              {text.tryAgain}
            </Button>
          )}
          <Button kind="plain" onClick={goHome}>
            {t().result.home}
          </Button>
        </div>
      </div>
    </ResultSheet>
  );
}
