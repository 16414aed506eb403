import "./Daily.lazy.css";
import { useEffect } from "preact/hooks";
import { t } from "../../i18n";
import { useFreshNames } from "../../net/names";
import type { Progress, Score } from "../../net/protocol";
import { Empty, Page, Panel } from "../../ui/layout/Page";
import { duration, margin } from "../../ui/text/figures";
import { isolated } from "../../ui/text/isolated";
import { useSecondsUntil } from "../../ui/useSecondsUntil";
import { goHome } from "../seat/state";
import { PlayButton } from "./PlayButton";
import { Scores } from "./Scores";
import { ShareButton } from "./ShareButton";
import { Standings } from "./Standings";
import { boards, day, refreshDay } from "./state";
import { dateInText, nextDeal, verdict } from "./summary";

export function Daily() {
  const text = t().daily;
  const today = day.value;
  useEffect(refreshDay, []);
  useFreshNames(refreshDay);
  if (!today)
    return (
      <Page title={text.title} onBack={goHome}>
        <Empty icon="calendar">{t().loading}</Empty>
      </Page>
    );

  const action =
    nextDeal(today) >= 0 ? <PlayButton day={today} /> : today.score && <ShareButton day={today} />;
  return (
    <Page title={text.title} onBack={goHome} lead={<Banner day={today} />} footer={action}>
      <Panel title={text.deals}>
        <Scores day={today} />
        {today.deals.some(({ state }) => state === "spent") && <p class="hint">{text.spent}</p>}
      </Panel>
      {boards.value && (
        <div class="daily-boards">
          {boards.value.groups.map((group, index) => (
            <Standings key={index} title={text.inGroup(isolated(group.title))} board={group} />
          ))}
          <Standings title={text.overall} board={boards.value.overall} />
        </div>
      )}
      <p class="hint page-note">{text.scoring}</p>
    </Page>
  );
}

function Banner({ day }: { day: Progress & { endsAt: number } }) {
  const text = t().daily;
  return (
    <section class="baize daily-banner">
      <h2>{dateInText(day)}</h2>
      {day.score && <Total score={day.score} />}
      <p>{day.score ? (verdict(day) ?? "\u00a0") : text.invitation}</p>
      <p class="daily-facts">
        {day.streak > 0 && <span class="daily-streak">{text.streak(day.streak)}</span>}
        <TimeLeft endsAt={day.endsAt} />
      </p>
    </section>
  );
}

function Total({ score }: { score: Score }) {
  const text = t().daily;
  const overall = boards.value?.overall;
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

function TimeLeft({ endsAt }: { endsAt: number }) {
  return <span>{t().daily.timeLeft(duration(Math.max(useSecondsUntil(endsAt), 0)))}</span>;
}
