import { useEffect } from "preact/hooks";
import { t } from "../../i18n";
import type { View } from "../../net/protocol";
import { DealStory } from "../../table/result/DealStory";
import { ResultSheet } from "../../table/result/ResultSheet";
import { describeDealResult } from "../../table/result/story";
import { Button } from "../../ui/controls/Button";
import { ReviewButton } from "../coach/ReviewButton";
import { PlayButton } from "./PlayButton";
import { Scores } from "./Scores";
import { dayOf, isLate, openDaily, refreshDay } from "./state";
import { canBeFinished } from "./summary";

export function DailyResult({ view }: { view: View }) {
  const text = t().daily;
  const [day, late] = [dayOf(view.table), isLate(view.table)];
  useEffect(refreshDay, []);
  const counted = day?.deals.some(({ table, score }) => table === view.table && score) && day;
  const played = view.ending === "played";
  const goesOn = counted && canBeFinished(counted);
  return (
    <ResultSheet
      label={t().result.ofDeal}
      title={played ? describeDealResult(view) : text.unfinished}
    >
      <div>{played ? <DealStory view={view} /> : counted && <p>{text.forfeit}</p>}</div>
      <div>
        {counted && <Scores day={counted} current={view.table} />}
        {late && <p>{text.tooLate}</p>}
        {goesOn && <PlayButton day={counted} />}
        <div class="button-row">
          <ReviewButton view={view} />
          <Button kind={goesOn ? "plain" : "primary"} onClick={openDaily}>
            {late ? text.deals : text.standings}
          </Button>
        </div>
      </div>
    </ResultSheet>
  );
}
