import { useEffect } from "preact/hooks";
import { t } from "../../i18n";
import type { View } from "../../net/protocol";
import { DealReason } from "../../table/DealReason";
import { describeDealResult } from "../../table/prompt";
import { ResultSheet } from "../../table/ResultSheet";
import { Button } from "../../ui/controls/Button";
import { ReviewButton } from "../coach/ReviewButton";
import { PlayButton } from "./PlayButton";
import { Scores } from "./Scores";
import { day, openDaily, refreshDay } from "./state";
import { nextDeal } from "./summary";

export function DailyResult({ view }: { view: View }) {
  const text = t().daily;
  const today = day.value;
  useEffect(refreshDay, []);
  const deal = today?.deals.find(({ table }) => table === view.table);
  const played = view.ending === "played";
  const goesOn = today && deal?.score && nextDeal(today) >= 0;
  return (
    <ResultSheet
      label={t().result.ofDeal}
      title={played ? describeDealResult(view) : text.unfinished}
    >
      <div>{played ? <DealReason view={view} /> : deal && <p>{text.forfeit}</p>}</div>
      <div>
        {today && (deal ? <Scores day={today} current={view.table} /> : <p>{text.dayOver}</p>)}
        {goesOn && <PlayButton day={today} />}
        <div class="button-row">
          <ReviewButton view={view} />
          <Button kind={goesOn ? "plain" : "primary"} onClick={openDaily}>
            {today && !deal ? text.deals : text.standings}
          </Button>
        </div>
      </div>
    </ResultSheet>
  );
}
