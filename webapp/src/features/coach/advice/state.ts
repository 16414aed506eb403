// The coach's hint for the position at the open table.
import { signal } from "@preact/signals";
import type { Hint, View } from "../../../net/protocol";
import { ask, legalMoves } from "../../seat/state";

export const awaitingAdvice = signal(false);
const latest = signal<Hint | null>(null);

/** The hint that was given for this very position, while its move can be made. */
export function adviceFor({ table, version }: View): Hint | null {
  const hint = latest.value;
  const current = hint?.table === table && hint.version === version;
  return current && legalMoves.value.includes(hint.move) ? hint : null;
}

export async function askForAdvice(view: View): Promise<void> {
  if (adviceFor(view)) return;
  awaitingAdvice.value = true;
  latest.value = await ask({ type: "hint", version: view.version });
  awaitingAdvice.value = false;
}
