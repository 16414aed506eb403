import { t } from "../../i18n";
import type { Progress } from "../../net/protocol";
import { margin } from "../../ui/text/figures";

/** Today or yesterday. */
export interface Day extends Pick<Progress, "day" | "deals" | "score" | "par"> {
  /** Today's midnight or yesterday's closing, by `performance.now()`. Null once it has closed. */
  endsAt: number | null;
}

/** The index of the deal to play now, or -1 when none is left. */
export function nextDeal({ deals }: Day): number {
  return deals.findIndex(({ state }) => state === "new" || state === "playing");
}

export function isBegun({ deals }: Day): boolean {
  return deals.some(({ state }) => state !== "new");
}

/** Past its midnight, a day is open only to those who have begun it. */
export function canBeFinished(day: Day): boolean {
  return day.endsAt !== null && isBegun(day) && nextDeal(day) >= 0;
}

export function dayInShort(day: (Progress & Day) | null, yesterday: Day | null): string {
  const text = t().daily;
  if (yesterday && canBeFinished(yesterday)) return text.finishYesterday;
  if (day?.score) return text.doneToday(margin(day.score.margin));
  if (!day || !isBegun(day)) return day?.streak ? text.keepStreak(day.streak) : text.sameCards;
  const next = nextDeal(day);
  return next < 0 ? text.tomorrow : text.dealOf(next + 1, day.deals.length);
}
