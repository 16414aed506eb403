// The coach's hint for the position at the open table.
import { signal } from "@preact/signals";
import type { Hint, View } from "../../../net/protocol";
import { ask, legalMoves } from "../../seat/state";

const askedAt = signal<View | null>(null);
const latest = signal<Hint | null>(null);

/** The hint that was given for this very position, while its move can be made. */
export function adviceFor({ table, version }: View): Hint | null {
  const hint = latest.value;
  const current = hint?.table === table && hint.version === version;
  return current && legalMoves.value.includes(hint.move) ? hint : null;
}

/** Whether a hint for this very position is on its way. */
export function awaitsAdvice({ table, version }: View): boolean {
  return askedAt.value?.table === table && askedAt.value.version === version;
}

export async function askForAdvice(view: View): Promise<void> {
  if (adviceFor(view)) return;
  askedAt.value = view;
  const hint = await ask({ type: "hint", version: view.version });
  if (askedAt.value !== view) return;
  latest.value = hint;
  askedAt.value = null;
}
