import "./Counts.lazy.css";
import { useState } from "preact/hooks";
import { language } from "../../../i18n";
import { t } from "../../../i18n/lazy/admin/counts";
import { isFailure } from "../../../net/connection";
import type { DayCounts } from "../../../net/protocol";
import { Choice } from "../../../ui/controls/Choice";
import { IconButton } from "../../../ui/controls/Icon";
import { Page, Panel } from "../../../ui/layout/Page";
import { Answered, type Section, type SectionProps, useAnswer } from "../section";
import { average, type Bar, outlines, PLOTS, sumOf } from "./plots";

const PERIODS = [7, 30, 90, 365];
const NAMES = ["players", "matches", "comebacks", "searches"] as const;
const REFRESH_MS = 60_000;

export const counts: Section = {
  name: "counts",
  icon: "plot",
  words: () => ({ title: t().adminCounts.title, hint: t().adminCounts.hint }),
  Screen: Counts,
};

/** The day whose figures all plots show, by its place among the days. */
interface Picking {
  days: DayCounts[];
  picked: number;
  pick: (index: number) => void;
}

function Counts({ onBack }: SectionProps) {
  const text = t().adminCounts;
  const [period, setPeriod] = useState(30);
  const [wanted, want] = useState<string | undefined>(undefined);
  const asking = useAnswer({ type: "admin_counts", days: period }, REFRESH_MS);
  const days = asking.answer && !isFailure(asking.answer) ? asking.answer.days : [];
  const found = days.findIndex(({ day }) => day === wanted);
  const picking: Picking = {
    days,
    picked: found < 0 ? days.length - 1 : found,
    pick: (index) => want(days[index]?.day),
  };
  return (
    <Page title={text.title} onBack={onBack} footer={days.length > 0 && <Stepper {...picking} />}>
      <Choice legend={text.period} options={PERIODS} value={period} onChange={setPeriod} />
      <Answered asking={asking}>
        {() => NAMES.map((name) => <Plot key={name} name={name} {...picking} />)}
      </Answered>
      <p class="hint page-note">{text.prague}</p>
    </Page>
  );
}

function Stepper({ days, picked, pick }: Picking) {
  const text = t().adminCounts;
  const today = picked === days.length - 1;
  return (
    <div class="counts-stepper">
      <IconButton
        icon="back"
        label={text.earlier}
        idle={!picked}
        onClick={() => pick(picked - 1)}
      />
      <strong aria-live="polite">{pickedDay(days, picked)}</strong>
      <IconButton icon="next" label={text.later} idle={today} onClick={() => pick(picked + 1)} />
    </div>
  );
}

function Plot({ name, days, picked, pick }: Picking & { name: (typeof NAMES)[number] }) {
  const text = t().adminCounts;
  const bars = days.map(PLOTS[name]);
  const top = Math.max(1, ...bars.map(([part, rest]) => part + rest));
  const [lower, upper] = outlines(bars);
  const pickAt = ({ currentTarget, clientX }: PointerEvent) => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    pick(Math.floor(((clientX - left) / width) * days.length));
  };
  return (
    <Panel title={text.titles[name]}>
      <p>{summary(name, bars)}</p>
      <div class="counts-plot" aria-hidden="true">
        <span>{figure(top)}</span>
        <svg
          viewBox={`0 ${-top} ${days.length} ${top}`}
          preserveAspectRatio="none"
          aria-hidden="true"
          onPointerUp={pickAt}
        >
          <path class="counts-lower" d={lower} />
          <path class="counts-upper" d={upper} />
          <path class="counts-picked" d={`M${picked} 0h1v${-top}h-1z`} />
        </svg>
        <span>{dateOf(days[0])}</span>
        <span>{dateOf(days[days.length - 1])}</span>
      </div>
      <p class="counts-day">{pickedDay(days, picked)}</p>
      <dl class="counts-legend">
        {[text.lower[name], text.upper[name]].map((label, index) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{figure(bars[picked]?.[index] ?? 0)}</dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}

/** Of the whole period. */
function summary(name: (typeof NAMES)[number], bars: Bar[]): string {
  const text = t().adminCounts;
  const [part, rest] = sumOf(bars);
  const whole = part + rest;
  if (!whole) return text.nothing;
  if (name === "players") return text.average(figure(average(bars)), figure(rest));
  const share = (part / whole).toLocaleString(language.value, { style: "percent" });
  return text.shares[name](share, figure(whole));
}

function pickedDay(days: DayCounts[], picked: number): string {
  return picked === days.length - 1 ? t().adminCounts.today : dateOf(days[picked], "short");
}

function figure(value: number): string {
  return value.toLocaleString(language.value, { maximumFractionDigits: value < 10 ? 1 : 0 });
}

function dateOf(counts?: DayCounts, weekday?: "short"): string {
  const parts = { weekday, day: "numeric", month: "short", year: "numeric" } as const;
  const date = new Date(counts?.day ?? 0);
  return date.toLocaleDateString(language.value, { ...parts, timeZone: "UTC" });
}
