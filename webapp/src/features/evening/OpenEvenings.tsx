import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import { isFailure } from "../../net/connection";
import type { EveningSummary } from "../../net/protocol";
import { connection } from "../../net/server";
import { Icon } from "../../ui/controls/Icon";
import { Panel } from "../../ui/layout/Page";
import { dayAndTime } from "../../ui/text/dayAndTime";
import { openEvening } from "./state";

const REFRESH_MS = 10_000;

/** The user's unfinished evenings, for the home screen. */
export function OpenEvenings() {
  const [evenings, setEvenings] = useState<EveningSummary[]>([]);
  const any = evenings.length > 0;
  async function refresh(): Promise<void> {
    const answer = await connection.request({ type: "evenings" });
    if (!isFailure(answer)) setEvenings(answer.evenings);
  }
  useEffect(() => void refresh(), [connection.online.value]);
  useEffect(() => {
    if (!any) return;
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, [any]);
  if (!any) return null;
  return (
    <Panel title={t().evening.yours}>
      <ul class="rows home-tables">
        {evenings.map((summary) => (
          <Row key={summary.evening} summary={summary} />
        ))}
      </ul>
    </Panel>
  );
}

function Row({ summary }: { summary: EveningSummary }) {
  const text = t().evening;
  const { phase, round, rounds, starts_at, you } = summary;
  const gathering = starts_at ? dayAndTime(starts_at) : t().home.waiting;
  const about = [
    phase === "gathering" ? gathering : text.roundOf(round, rounds),
    you === "paused" || you === "absent" ? text.paused : text.players(summary.members),
  ];
  return (
    <li>
      <button type="button" onClick={() => openEvening(summary.evening)}>
        <strong class="cut">
          <bdi>{summary.title || text.title}</bdi>
        </strong>
        <span class="hint">{about.join(" · ")}</span>
        {summary.table ? <span class="home-turn">{text.playNow}</span> : <Icon name="next" />}
      </button>
    </li>
  );
}
