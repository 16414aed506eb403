import { language, t } from "../../i18n";
import type { Progress } from "../../net/protocol";
import { margin } from "../../ui/text/figures";

/** The index of the deal to play now, or -1 when none is left. */
export function nextDeal({ deals }: Progress): number {
  return deals.findIndex(({ state }) => state === "new" || state === "playing");
}

export function dateInText({ day }: Progress): string {
  const format = { day: "numeric", month: "long", timeZone: "UTC" } as const;
  return new Date(day).toLocaleDateString(language.value, format);
}

export function dayInShort(day: Progress | null): string {
  const text = t().daily;
  if (day?.score) return text.doneToday(margin(day.score.margin));
  if (!day || day.deals.every(({ state }) => state === "new"))
    return day?.streak ? text.keepStreak(day.streak) : text.sameCards;
  const next = nextDeal(day);
  return next < 0 ? text.tomorrow : text.dealOf(next + 1, day.deals.length);
}

export function verdict({ score, par }: Progress): string | null {
  if (!score || !par) return null;
  const lead = score.margin - par.margin || score.points - par.points;
  const { verdicts } = t().daily;
  return lead > 0 ? verdicts.ahead : lead < 0 ? verdicts.behind : verdicts.level;
}

/** Names no card, and not what `hard` scored. */
export function dayToShare(day: Progress): string {
  const marks = day.deals.map(({ score }) => (score && score.margin > 0 ? "🟩" : "🟥")).join("");
  return t().daily.message(dateInText(day), `${marks} ${margin(day.score?.margin ?? 0)}`);
}
