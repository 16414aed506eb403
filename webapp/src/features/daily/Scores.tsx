import "./Scores.css";
import { useEffect } from "preact/hooks";
import { t } from "../../i18n";
import type { Attempt, Score } from "../../net/protocol";
import { ASK_AGAIN_MS } from "../../net/server";
import { Icon } from "../../ui/controls/Icon";
import { margin } from "../../ui/text/figures";
import { openReplay } from "../coach/replay/state";
import { openDay, refreshDay } from "./state";
import type { Day } from "./summary";

/** The user's deals beside what `hard` made of them. `current` is the open table, if any. */
export function Scores({ day, current }: { day: Day; current?: string }) {
  const text = t().daily;
  const lacksPar = day.deals.some(({ score, par }) => score && !par);
  useEffect(() => {
    if (!lacksPar) return;
    const timer = setInterval(refreshDay, ASK_AGAIN_MS);
    return () => clearInterval(timer);
  }, [lacksPar]);

  return (
    <table class="daily-scores">
      <thead>
        <tr>
          <td />
          <th scope="col">{t().seat.you}</th>
          <th scope="col">{text.par}</th>
        </tr>
      </thead>
      <tbody>
        {day.deals.map((deal, index) => (
          <tr key={index} aria-current={deal.table === current}>
            <th scope="row">
              {!current && deal.score && deal.table ? (
                <ReviewLink day={day} table={deal.table} name={t().table.dealNumber(index + 1)} />
              ) : (
                t().table.dealNumber(index + 1)
              )}
            </th>
            <td>
              <Own deal={deal} />
            </td>
            <td>
              <Par {...deal} />
            </td>
          </tr>
        ))}
      </tbody>
      {day.score && (
        <tfoot>
          <tr>
            <th scope="row">{t().result.total}</th>
            <td>
              <Figure score={day.score} />
            </td>
            <td>
              <Par {...day} />
            </td>
          </tr>
        </tfoot>
      )}
    </table>
  );
}

export function Figure({ score, note }: { score: Score; note?: string | undefined }) {
  return (
    <span class="daily-figure">
      <b>{margin(score.margin)}</b> <small>{note ?? t().daily.points(score.points)}</small>
    </span>
  );
}

function ReviewLink({ day, table, name }: { day: Day; table: string; name: string }) {
  return (
    <button type="button" onClick={() => openReplay(table, () => openDay(day.day))}>
      {name}{" "}
      <small>
        {t().coach.review}
        <Icon name="next" />
      </small>
    </button>
  );
}

function Own({ deal: { state, score } }: { deal: Attempt }) {
  const text = t().daily;
  if (score) return <Figure score={score} note={state === "played" ? undefined : text.givenUp} />;
  if (state === "new") return <>–</>;
  return <small>{state === "playing" ? text.underWay : text.notCounted}</small>;
}

function Par({ score, par }: Pick<Attempt, "score" | "par">) {
  if (par) return <Figure score={par} />;
  return score ? <small>{t().daily.stillPlaying}</small> : <>–</>;
}
