// Playing a deal again from one of its moves, and finding the way back to its review.

import type { DealOfSeat, ReplayAnswer } from "../../../net/protocol";
import { connection } from "../../../net/server";
import { preference } from "../../../ui/device/preferences";
import { screen } from "../../../ui/navigation/screen";
import { attempt } from "../../../ui/notice";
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
let asking = false;

export function originOf(table: string): Origin | undefined {
  return latest.value.table === table ? latest.value.origin : undefined;
}

export function originIn({ match, deal, seat, steps, scores }: ReplayAnswer, move: number): Origin {
  const played = steps[steps.length - 1]?.view.deal?.result;
  return { match, deal, seat, move, margin: played ? marginsOf(scores, seat)[deal] : undefined };
}

export async function tryAgain(origin: Origin): Promise<void> {
  if (asking) return;
  const { match, deal, seat, move } = origin;
  const from = screen.value;
  asking = true;
  const answer = await attempt({ type: "try_again", match, deal, seat, move });
  asking = false;
  if (!answer) return;
  latest.value = { table: answer.table, origin };
  if (screen.value === from) joinTable(answer.table);
}

/** Returns to the review that a practice table came from. Any other table leads home. */
export function goBackFrom(table: string): void {
  const origin = originOf(table);
  if (origin) returnToReplay(origin, origin.move);
  else goHome();
}

connection.on("forgotten", () => {
  latest.value = {};
});
