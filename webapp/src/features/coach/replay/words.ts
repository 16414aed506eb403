// A replay and the coach's verdicts, in words.
import { cardName } from "../../../cards/Card";
import { language } from "../../../i18n";
import { t } from "../../../i18n/lazy/review";
import type { Reason, ReplayAnswer, Step, View } from "../../../net/protocol";
import { narratePlay } from "../../../table/narration";
import { describeBurn } from "../../../table/prompt";
import { nameInText } from "../../../table/seating";
import { sentence } from "../words";

const NOBODY = -1;

/** The view to take names from: "you" is whoever is looking, not the seat under review. */
export function asTold({ own_seat }: ReplayAnswer, { view }: Step): View {
  return { ...view, seat: own_seat ?? NOBODY };
}

/** Game points to two places, which is as fine as the coach can tell. */
export function decimal(value: number): string {
  return Math.abs(value).toLocaleString(language.value, {
    minimumFractionDigits: 2,
    maximumFractionDigits: 2,
  });
}

export function estimate(value: number): string {
  if (Math.abs(value) < 0.005) return decimal(0);
  return (value < 0 ? "−" : "+") + decimal(value);
}

export function describeReason(reason: Reason | null, view: View): string {
  return reason ? sentence(t().review.reasons[reason.kind], reason.card, reason.points, view) : "";
}

/** What the move that led to a step did. */
export function describeStep(replay: ReplayAnswer, index: number): string[] {
  const [was, step] = [replay.steps[index - 1]?.view.deal, replay.steps[index]];
  const deal = step?.view.deal;
  if (!was || !step || !deal) return [];
  const view = asTold(replay, step);
  const lines = narratePlay(view, was, deal, cardName);
  // A leader who holds the trick lets nothing go.
  if (step.move === "pass" && step.by !== null && step.by !== was.trick?.holder) {
    const text = t().review;
    lines.unshift(step.by === view.seat ? text.youLetGo : text.letsGo(nameInText(view, step.by)));
  }
  const burns = deal.burns.slice(was.burns.length);
  return [...lines, ...burns.map((burn) => describeBurn(view, burn))];
}
