import { language } from "../../i18n";
import { t } from "../../i18n/lazy/group";
import type { GroupEvening, GroupRow, GroupSeason } from "../../net/protocol";
import { Empty, Panel } from "../../ui/layout/Page";
import { Ranking } from "../../ui/layout/Ranking";

/** The server sends no more rows than this, and then the user's own. */
const MOST_ROWS = 1_000;

export function Standings({ title, rows }: { title: string; rows: GroupRow[] }) {
  const text = t().group;
  return (
    <Panel title={title}>
      {!rows.length && <Empty icon="cup">{text.noMatches}</Empty>}
      <Ranking rows={named(rows)} figure={wins} />
      {rows.length > 0 && <p class="hint">{text.order}</p>}
      {rows.length >= MOST_ROWS && <p class="hint">{text.onlyFirst(MOST_ROWS)}</p>}
    </Panel>
  );
}

export function Champions({ seasons }: { seasons: GroupSeason[] }) {
  const text = t().group;
  return (
    <Panel title={text.champions}>
      {!seasons.length && <Empty icon="cup">{text.noChampions}</Empty>}
      {seasons.map((season) => (
        <div class="group-past" key={season.first}>
          <h3>{seasonName(season)}</h3>
          <Ranking rows={named(season.rows)} figure={wins} />
        </div>
      ))}
    </Panel>
  );
}

export function Evenings({ evenings }: { evenings: GroupEvening[] }) {
  const text = t().group;
  const score = new Intl.NumberFormat(language.value, { signDisplay: "exceptZero" });
  return (
    <Panel title={text.evenings}>
      {!evenings.length && <Empty icon="calendar">{text.noEvenings}</Empty>}
      {evenings.map(({ day, players, rounds, podium }, index) => (
        <div class="group-past" key={index}>
          <h3>{dates({ dateStyle: "long" }).format(new Date(day))}</h3>
          <p class="hint">{text.size(players, rounds)}</p>
          <Ranking
            rows={named(podium)}
            figure={(place) => <strong>{score.format(place.score).replace("-", "−")}</strong>}
          />
        </div>
      ))}
    </Panel>
  );
}

/** "December 2026", "October – December 2026", or "2026". */
export function seasonName({ first, last }: GroupSeason): string {
  const year = last.slice(0, 4);
  if (first.endsWith("-01") && last.endsWith("-12")) return year;
  const month = dates({ month: "long" });
  const name = [...new Set([first, last])].map((each) => month.format(new Date(each))).join(" – ");
  return `${name.charAt(0).toUpperCase()}${name.slice(1)} ${year}`;
}

/** The server's days are already the group's own, and `Date` reads them as UTC. */
function dates(options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  return new Intl.DateTimeFormat(language.value, { ...options, timeZone: "UTC" });
}

function named<Row extends { name: string | null }>(rows: Row[]): (Row & { name: string })[] {
  return rows.map((row) => ({ ...row, name: row.name ?? t().group.forgotten }));
}

function wins({ won, played }: GroupRow) {
  return (
    <span class="group-wins" role="img" aria-label={t().group.wins(won, played)}>
      <strong>{won}</strong> / {played}
    </span>
  );
}
