// The hint button, and the move that the coach suggests when it is pressed.
import "./Advice.css";
import { signal } from "@preact/signals";
import { t } from "../i18n";
import type { Hint } from "../net/coach";
import type { View } from "../net/protocol";
import { connection } from "../state/server";
import { legalMoves } from "../state/table";
import { hasOtherPeople } from "../table/seating";
import { IconButton } from "../ui/Icon";
import { describeReason, moveName } from "./words";

const latestHint = signal<Hint | null>(null);
const waiting = signal(false);

function stopWaiting(): void {
  waiting.value = false;
}

connection.on("hint", (hint) => {
  latestHint.value = hint;
  stopWaiting();
});
connection.on("error", stopWaiting);
connection.on("welcome", stopWaiting);

/** The hint that was given for this very position, while its move can be made. */
export function adviceFor({ table, version }: View): Hint | null {
  const hint = latestHint.value;
  const current = hint?.table === table && hint.version === version;
  return current && legalMoves.value.includes(hint.move) ? hint : null;
}

export function Advice({ hint }: { hint: Hint }) {
  return (
    <p>
      <b>{`${t().coach.tip}: ${moveName(hint.move)}.`}</b>{" "}
      {hint.reason ? describeReason(hint.reason) : t().coach.closeCall}
    </p>
  );
}

export function HintButton({ view }: { view: View }) {
  const { table, version, seats } = view;
  const alone = !hasOtherPeople(view) && !seats.some((occupant) => occupant?.resigned);
  if (view.phase !== "playing" || view.kind === "daily" || !alone) return null;
  const ask = () => {
    if (!adviceFor(view)) waiting.value = connection.send({ type: "hint", table, version });
  };
  return (
    <div class="advice">
      <IconButton
        icon="hint"
        label={t().coach.hint}
        idle={waiting.value || legalMoves.value.length < 2}
        onClick={ask}
      />
    </div>
  );
}
