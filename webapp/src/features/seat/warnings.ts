// What each way out of a running match costs, said before it is taken.
import { t } from "../../i18n";
import type { TableSummary, View } from "../../net/protocol";
import { hasOtherPeople } from "../../table/seating";
import { cancelAt, hasStandIn } from "./presence";

export function warningOfLeaving(view: View) {
  const text = t().menu;
  if (view.cancellable) {
    // Giving up on someone who has not come is held against nobody.
    const blamed = view.kind === "quick" && cancelAt.value === null;
    const consequence = blamed ? `${text.cancelling} ${text.cancellingOften}` : text.cancelling;
    return { question: text.askCancel, consequence, action: text.cancel, dismissal: text.close };
  }
  const consequence = view.evening ? t().evening.leaving : withStake(view, text.leaving);
  return { question: text.askLeave, consequence, action: text.leave };
}

/** A daily deal that is `late` costs nothing. */
export function warningOfResigning(view: View, late = false) {
  const { menu, daily, coach } = t();
  const givingUp = { question: menu.askGiveUp, action: menu.resign };
  if (view.kind === "daily")
    return { ...givingUp, consequence: late ? daily.tooLate : daily.resigning };
  if (view.kind === "practice") return { ...givingUp, consequence: coach.resigning };
  const consequence = withStake(view, menu.resigning);
  return { question: menu.askResign, consequence, action: menu.resign };
}

export function warningOfDismissing(table: TableSummary) {
  const text = t().menu;
  if (table.cancellable) {
    const often = table.kind === "quick" ? ` ${text.cancellingOften}` : "";
    const consequence = text.cancelling + often;
    return { question: text.askCancel, consequence, action: text.cancel, dismissal: t().back };
  }
  const consequence = withStake(table, text.resigning);
  return { question: text.askResign, consequence, action: text.resign };
}

/** Such a game waits for a player who leaves it. */
export function isAgainstComputers(view: View): boolean {
  return !hasOtherPeople(view) && !view.evening;
}

/** Whether merely going to another screen can lose the match. */
export function isOnTheClock({ phase, clock, seat }: View): boolean {
  return phase === "playing" && Boolean(clock) && !hasStandIn(seat);
}

export function warningOfSteppingAway(view: View) {
  const text = t().menu;
  const yetToPlay = view.cancellable && !hasPlayed(view);
  const usual = yetToPlay ? text.steppingAwayEarly : withStake(view, text.steppingAway);
  const consequence = view.evening ? t().evening.steppingAway : usual;
  return { question: text.askStepAway, consequence, action: text.stepAway, dismissal: text.close };
}

function hasPlayed({ deal, seat }: View): boolean {
  return Boolean(deal?.trick?.plays.some((play) => play.seat === seat));
}

function withStake({ rated, ladder }: View | TableSummary, consequence: string): string {
  if (ladder && ladder.step > 1) return `${consequence} ${t().computer.stepLost}`;
  return rated ? `${consequence} ${t().menu.rated}` : consequence;
}
