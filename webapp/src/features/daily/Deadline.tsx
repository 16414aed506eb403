import "./Deadline.css";
import { useEffect } from "preact/hooks";
import { t } from "../../i18n";
import { notify } from "../../ui/notice";
import { duration } from "../../ui/text/figures";
import { useSecondsUntil } from "../../ui/useSecondsUntil";
import { dayOf, isLate, yesterday } from "./state";

/** At a daily table past its midnight: how long the deal still counts, or that it does not. */
export function Deadline({ table }: { table: string }) {
  const text = t().daily;
  const late = isLate(table);
  const endsAt = dayOf(table) === yesterday.value ? yesterday.value?.endsAt : null;
  const news = late ? text.tooLate : endsAt ? text.pastMidnight : null;
  useEffect(() => {
    if (news) notify(news);
  }, [news]);
  if (!news) return null;
  return <p class="daily-deadline">{endsAt ? <TimeLeft endsAt={endsAt} /> : text.notCounted}</p>;
}

function TimeLeft({ endsAt }: { endsAt: number }) {
  return <>{t().daily.countsFor(duration(Math.max(useSecondsUntil(endsAt), 0)))}</>;
}
