// The expected result over a deal, as the graph draws it.
import type { Findings } from "../../../net/protocol";

export interface Level {
  step: number;
  value: number;
}

/**
 * The seat's margin before and after each decision, and the real one at the `last` step. An
 * estimate holds until the next, and there is none before the seat's first decision.
 */
export function curveOf({ decisions, outcome }: Findings, last: number): Level[] {
  const known = new Map<number, number>();
  for (const { move, expected, after } of decisions) known.set(move, expected).set(move + 1, after);
  if (outcome !== null) known.set(last, outcome);
  const curve: Level[] = [];
  for (let step = 0; step <= last; step++) {
    const value = known.get(step) ?? curve[curve.length - 1]?.value;
    if (value !== undefined) curve.push({ step, value });
  }
  return curve;
}

export function levelAt(curve: Level[], step: number): number | undefined {
  return curve.find((level) => level.step === step)?.value;
}

/** The whole number of game points that the graph reaches above and below zero. */
export function reachOf(curve: Level[]): number {
  return Math.ceil(Math.max(1, ...curve.map(({ value }) => Math.abs(value))));
}
