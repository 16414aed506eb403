import "./ScoreSheet.lazy.css";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../i18n/lazy/score";
import { isFailure } from "../../net/connection";
import type { Tally, View } from "../../net/protocol";
import { connection } from "../../net/server";
import { describeAwards, describeTally, gainOf, standingsOf } from "../../table/result/story";
import { Button } from "../../ui/controls/Button";
import { Sheet } from "../../ui/layout/Sheet";
import { Name } from "../../ui/text/Name";

/** Every deal so far. The one on the table comes from the view, which the server may be ahead of. */
export function ScoreSheet({ view, onClose }: { view: View; onClose: () => void }) {
  const text = t().scoreSheet;
  const { number = 0, result, tally } = view.deal ?? {};
  const earlier = useEarlierDeals(view.table, number);
  const lines = standingsOf(view);
  const unfinished = view.phase === "finished" ? text.cutShort : text.inPlay;
  const table = useRef<HTMLTableElement>(null);
  const loaded = earlier.deals.length > 0;
  // A long match opens at its latest deals.
  useLayoutEffect(() => {
    const sheet = table.current?.parentElement;
    if (loaded) sheet?.scrollTo(0, sheet.scrollHeight);
  }, [loaded]);
  const row = (index: number, gains: number[], story: string) => (
    <tbody key={index}>
      <tr>
        <th scope="rowgroup" rowSpan={2}>
          {index + 1}.
        </th>
        {lines.map(({ seat }) => (
          <td key={seat}>{gainOf(gains[seat] ?? 0) || "–"}</td>
        ))}
      </tr>
      <tr>
        <td colSpan={lines.length}>{story}</td>
      </tr>
    </tbody>
  );
  return (
    <Sheet title={t().result.scoreSheet} onClose={onClose}>
      <table class="score-sheet" ref={table}>
        <thead>
          <tr>
            <th scope="col">{text.deal}</th>
            {lines.map(({ seat, name, total }) => (
              <th key={seat} scope="col">
                <div class="cut" dir="auto">
                  <Name name={name} />
                </div>
                <b>{total}</b>
              </th>
            ))}
          </tr>
        </thead>
        {earlier.deals.map((deal, index) =>
          row(index, deal.game_points, describeTally(view, deal)),
        )}
        {row(
          number,
          tally?.game_points ?? [],
          result && tally ? describeTally(view, tally) : `${unfinished} ${describeAwards(view)}`,
        )}
      </table>
      {earlier.deals.length < number && (
        <p class="hint" role="status">
          {earlier.failed ? text.unloaded : t().loading}
        </p>
      )}
      <div class="score-sheet-end">
        <Button onClick={onClose}>{t().close}</Button>
      </div>
    </Sheet>
  );
}

function useEarlierDeals(table: string, count: number): { deals: Tally[]; failed: boolean } {
  const [deals, setDeals] = useState<Tally[]>([]);
  const [failed, setFailed] = useState(false);
  const online = connection.online.value;
  const missing = deals.length < count;
  useEffect(() => {
    if (!missing || !online) return;
    connection.request({ type: "score_sheet", table }).then((answer) => {
      setFailed(isFailure(answer));
      if (!isFailure(answer)) setDeals(answer.deals);
    });
  }, [table, missing, online, count]);
  return { deals: deals.slice(0, count), failed: failed || !online };
}
