// An evening's people, scores and state, as the screen words them.
import { language } from "../../i18n";
import { t } from "../../i18n/lazy/evening";
import type { EveningAnswer, EveningStanding } from "../../net/protocol";

export function nameOf({ name, you, forgotten, number }: EveningStanding): string {
  if (forgotten) return t().standings.forgotten;
  return name || (you ? t().seat.you : t().seat.guest(number));
}

/** With its sign. A table of three scores in halves. */
export function scoreOf(score: number): string {
  return score.toLocaleString(language.value, { signDisplay: "exceptZero" }).replace("-", "−");
}

export function ownStanding({ standings }: EveningAnswer): EveningStanding | undefined {
  return standings.find(({ you }) => you);
}

function hasScore({ rounds }: EveningStanding): boolean {
  return rounds.some((score) => score !== null);
}

export function hasScores({ standings }: EveningAnswer): boolean {
  return standings.some(hasScore);
}

export function isLastRound({ round, rounds, ending }: EveningAnswer): boolean {
  return round >= rounds || ending !== null;
}

/** The user's rank and total, once they have a score. */
export function describePlace(evening: EveningAnswer): string | null {
  const own = ownStanding(evening);
  if (!own || !hasScore(own)) return null;
  return t().standings.yourPlace(own.rank, evening.standings.length, scoreOf(own.score));
}
