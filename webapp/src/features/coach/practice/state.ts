// Playing a deal again from one of its moves, and finding the way back to its review.

import type { DealOfSeat, ReplayAnswer } from "../../../net/protocol";
import { connection } from "../../../net/server";
import { preference } from "../../../ui/device/preferences";
import { screen } from "../../../ui/navigation/screen";
import { goHome, joinTable } from "../../seat/state";
import { marginsOf } from "../margins";
import { returnToReplay } from "../replay/state";

export interface Origin extends DealOfSeat {
  move: number;
  /** What the deal brought the seat in the match. Absent if it was cut short. */
  margin?: number;
}

/** The server keeps one practice table for a player, so the device remembers one. */
const latest = preference<{ table?: string; origin?: Origin }>("practice", {});
let asked: Origin | null = null;

export function originOf(table: string): Origin | undefined {
  return latest.value.table === table ? latest.value.origin : undefined;
}

export function originIn({ match, deal, seat, steps, scores }: ReplayAnswer, move: number): Origin {
  const played = steps[steps.length - 1]?.view.deal?.result;
  return { match, deal, seat, move, margin: played ? marginsOf(scores, seat)[deal] : undefined };
}

export function tryAgain(origin: Origin): void {
  const { match, deal, seat, move } = origin;
  if (!asked && connection.send({ type: "try_again", match, deal, seat, move })) asked = origin;
}

/** Returns to the review that a practice table came from. Any other table leads home. */
export function goBackFrom(table: string): void {
  const origin = originOf(table);
  if (origin) returnToReplay(origin, origin.move);
  else goHome();
}

function stopWaiting(): void {
  asked = null;
}

connection.on("try_again", ({ table }) => {
  if (!asked) return;
  latest.value = { table, origin: asked };
  stopWaiting();
  joinTable(table);
});
connection.on("forgotten", () => {
  latest.value = {};
});
connection.on("error", stopWaiting);
connection.on("welcome", stopWaiting);
screen.subscribe(stopWaiting);
