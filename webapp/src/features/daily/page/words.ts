import { language } from "../../../i18n";
import { t } from "../../../i18n/lazy/daily";
import { margin } from "../../../ui/text/figures";
import type { Day } from "../summary";

export function dateInText({ day }: Day): string {
  const format = { day: "numeric", month: "long", timeZone: "UTC" } as const;
  return new Date(day).toLocaleDateString(language.value, format);
}

export function verdict({ score, par }: Day): string | null {
  if (!score || !par) return null;
  const lead = score.margin - par.margin || score.points - par.points;
  const { verdicts } = t().dailyPage;
  return lead > 0 ? verdicts.ahead : lead < 0 ? verdicts.behind : verdicts.level;
}

/** Names no card, and not what `hard` scored. */
export function dayToShare(day: Day): string {
  const marks = day.deals.map(({ score }) => (score && score.margin > 0 ? "🟩" : "🟥")).join("");
  return t().dailyPage.message(dateInText(day), `${marks} ${margin(day.score?.margin ?? 0)}`);
}
