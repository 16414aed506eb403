import { t } from "../../i18n/lazy/spectate";
import type { View } from "../../net/protocol";
import { DealStory } from "../../table/result/DealStory";
import { MatchStory } from "../../table/result/MatchStory";
import { ResultSheet } from "../../table/result/ResultSheet";
import { Standings } from "../../table/result/Standings";
import { describeDealResult, describeGoal, describeMatchResult } from "../../table/result/story";
import { Button } from "../../ui/controls/Button";
import { leave } from "./state";

/** `onward` is given while the last deal's result comes before that of the match. */
export function Result({ view, onward }: { view: View; onward: (() => void) | null }) {
  const text = t().result;
  if (view.phase === "finished" && !onward) {
    return (
      <ResultSheet key="match" label={text.ofMatch} title={describeMatchResult(view)}>
        <div>
          <MatchStory view={view} />
        </div>
        <div>
          <Standings view={view} after="match" />
          <Button kind="plain" onClick={leave}>
            {t().back}
          </Button>
        </div>
      </ResultSheet>
    );
  }
  return (
    <ResultSheet key="deal" label={text.ofDeal} title={describeDealResult(view)}>
      <div>
        <DealStory view={view} />
      </div>
      <div>
        <Standings view={view} after="deal" />
        <p class="result-goal">{describeGoal(view)}</p>
        {onward ? (
          <Button onClick={onward}>{text.toMatchResult}</Button>
        ) : (
          <Button kind="plain" onClick={leave}>
            {t().spectate.stop}
          </Button>
        )}
      </div>
    </ResultSheet>
  );
}
