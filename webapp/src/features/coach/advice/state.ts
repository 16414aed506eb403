// The coach's hint for the position at the open table.
import { signal } from "@preact/signals";
import type { Hint, View } from "../../../net/protocol";
import { connection } from "../../../net/server";
import { legalMoves } from "../../seat/state";

export const awaitingAdvice = signal(false);
const latest = signal<Hint | null>(null);

/** The hint that was given for this very position, while its move can be made. */
export function adviceFor({ table, version }: View): Hint | null {
  const hint = latest.value;
  const current = hint?.table === table && hint.version === version;
  return current && legalMoves.value.includes(hint.move) ? hint : null;
}

export function askForAdvice(view: View): void {
  const { table, version } = view;
  if (!adviceFor(view)) awaitingAdvice.value = connection.send({ type: "hint", table, version });
}

function stopWaiting(): void {
  awaitingAdvice.value = false;
}

connection.on("hint", (hint) => {
  latest.value = hint;
  stopWaiting();
});
connection.on("error", stopWaiting);
connection.on("welcome", stopWaiting);
