import { t } from "../../../i18n/lazy/daily";
import type { Board, Progress, Score } from "../../../net/protocol";
import { rankedName } from "../../../ui/layout/Ranking";
import { duration, margin } from "../../../ui/text/figures";
import { isolated } from "../../../ui/text/isolated";
import { shortened } from "../../../ui/text/shortened";
import { useSecondsUntil } from "../../../ui/useSecondsUntil";
import { canBeFinished, type Day, isBegun } from "../summary";
import { dateInText, verdict } from "./words";

const MOST_WINNERS_NAMED = 3;

interface Props {
  day: Day;
  today: Progress & Day;
  overall: Board | undefined;
}

/** The day at a glance: its winner once it has one, the user's result, and the time left. */
export function Banner({ day, today, overall }: Props) {
  const text = t().dailyPage;
  const isToday = day === today;
  const line = day.score ? (verdict(day) ?? "\u00a0") : isToday ? text.invitation : unfinished(day);
  const wording = isToday || canBeFinished(day) ? text.timeLeft : text.finalIn;
  return (
    <section class="baize daily-banner">
      <h2>{dateInText(day)}</h2>
      {day.endsAt === null && overall && <Winners board={overall} />}
      {day.score && <Total score={day.score} overall={overall} />}
      {line && <p>{line}</p>}
      {day.endsAt !== null && (
        <p class="daily-facts">
          {isToday && today.streak > 0 && (
            <span class="daily-streak">{text.streak(today.streak)}</span>
          )}
          <TimeLeft endsAt={day.endsAt} wording={wording} />
        </p>
      )}
    </section>
  );
}

/** Why yesterday has no result, for someone who began it. */
function unfinished(day: Day): string | null {
  const text = t().dailyPage;
  if (canBeFinished(day)) return text.stillOpen;
  return isBegun(day) ? text.notFinished : null;
}

function Winners({ board }: { board: Board }) {
  const winners = board.rows.filter(({ rank }) => rank === 1);
  if (!winners[0]) return null;
  const names = winners.map((row, index) => isolated(shortened(rankedName(row, index))));
  const more = names.length > MOST_WINNERS_NAMED ? "…" : "";
  return (
    <p class="daily-winner">
      {t().dailyPage.firstPlace} <b>{names.slice(0, MOST_WINNERS_NAMED).join(", ") + more}</b>{" "}
      {`(${margin(winners[0].score.margin)})`}
    </p>
  );
}

function Total({ score, overall }: { score: Score; overall: Board | undefined }) {
  const text = t().dailyPage;
  const own = overall?.rows.find(({ you }) => you);
  return (
    <p class="daily-total">
      <strong>{margin(score.margin)}</strong>
      <span>
        <b>{text.yourResult}</b>
        {overall && (own ? text.place(own.rank, overall.players) : text.unlisted)}
      </span>
    </p>
  );
}

function TimeLeft({ endsAt, wording }: { endsAt: number; wording: (time: string) => string }) {
  return <span>{wording(duration(Math.max(useSecondsUntil(endsAt), 0)))}</span>;
}
