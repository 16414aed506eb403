import "./Daily.lazy.css";
import { useEffect } from "preact/hooks";
import { t } from "../../../i18n/lazy/daily";
import { useFreshNames } from "../../../net/names";
import { connection } from "../../../net/server";
import { isInSight } from "../../../telegram";
import { Choice } from "../../../ui/controls/Choice";
import { Empty, Page, Panel } from "../../../ui/layout/Page";
import { isolated } from "../../../ui/text/isolated";
import { useReporting } from "../../people/report/reporting";
import { goHome } from "../../seat/state";
import { PlayButton } from "../PlayButton";
import { Scores } from "../Scores";
import { boards, chooseDay, day, refreshDay, shownDay, yesterday } from "../state";
import { canBeFinished, isBegun, nextDeal } from "../summary";
import { Banner } from "./Banner";
import { ShareButton } from "./ShareButton";
import { Standings } from "./Standings";

/** Others finish their deals meanwhile. */
const REFRESH_MS = 30_000;

function keepFresh(): () => void {
  refreshDay();
  const timer = setInterval(
    () => isInSight() && connection.online.value && refreshDay(),
    REFRESH_MS,
  );
  return () => clearInterval(timer);
}

export function Daily() {
  const { daily, dailyPage: text } = t();
  const [today, past, shown] = [day.value, yesterday.value, shownDay()];
  useEffect(keepFresh, []);
  useFreshNames(refreshDay);
  const standings = shown ? boards.value[shown.day] : undefined;
  const everyBoard = standings ? [standings.overall, ...standings.groups] : [];
  const reporting = useReporting(everyBoard.flatMap(({ rows }) => rows));
  if (!today || !shown)
    return (
      <Page title={daily.title} onBack={goHome}>
        <Empty icon="calendar">{t().loading}</Empty>
      </Page>
    );

  const isToday = shown === today;
  const final = shown.endsAt === null;
  const playable = isToday ? nextDeal(today) >= 0 : canBeFinished(shown);
  const share = isToday && today.score && <ShareButton day={today} />;
  const lead = (
    <div class="daily-lead">
      {past && (
        <Choice
          legend={text.day}
          bare
          options={[past.day, today.day]}
          value={shown.day}
          label={(date) => (date === today.day ? text.today : text.yesterday)}
          onChange={chooseDay}
        />
      )}
      <Banner day={shown} today={today} overall={standings?.overall} />
    </div>
  );
  return (
    <Page
      title={daily.title}
      onBack={goHome}
      lead={lead}
      footer={playable ? <PlayButton day={shown} /> : share}
      sheet={reporting.sheet}
    >
      {(isToday || isBegun(shown)) && (
        <Panel title={isToday ? daily.deals : text.yesterdaysDeals}>
          <Scores day={shown} />
          {shown.deals.some(({ state }) => state === "spent") && <p class="hint">{text.spent}</p>}
        </Panel>
      )}
      {standings && (
        <div class="daily-boards">
          {standings.groups.map((group, index) => (
            <Standings
              key={index}
              title={text.inGroup(isolated(group.title))}
              board={group}
              final={final}
            />
          ))}
          <Standings
            title={isToday ? text.overall : final ? text.final : text.soFar}
            board={standings.overall}
            final={final}
          />
        </div>
      )}
      <p class="hint page-note">{text.scoring}</p>
      {reporting.button}
    </Page>
  );
}
