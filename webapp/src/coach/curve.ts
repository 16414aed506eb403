// The expected result over a deal, as the graph draws it.
import type { Review } from "../net/coach";

export interface Level {
  step: number;
  value: number;
}

/** The seat's margin before and after each decision, and the real one at the `last` step. */
export function curveOf({ decisions, outcome }: Review, last: number): Level[] {
  const levels = new Map<number, number>();
  for (const { move, expected, after } of decisions)
    levels.set(move, expected).set(move + 1, after);
  if (outcome !== null) levels.set(last, outcome);
  return [...levels].map(([step, value]) => ({ step, value }));
}

/** The latest estimate at a step. There is none before the seat's first decision. */
export function levelAt(curve: Level[], step: number): number | undefined {
  return curve.filter((level) => level.step <= step).pop()?.value;
}

/** The whole number of game points that the graph reaches above and below zero. */
export function reachOf(curve: Level[]): number {
  return Math.ceil(Math.max(1, ...curve.map(({ value }) => Math.abs(value))));
}
