// The hint button, and the move that the coach suggests when it is pressed.
import "./Advice.css";
import { t } from "../../../i18n";
import type { Hint, View } from "../../../net/protocol";
import { hasOtherPeople } from "../../../table/seating";
import { IconButton } from "../../../ui/controls/Icon";
import { legalMoves } from "../../seat/state";
import { describeReason, moveName } from "../words";
import { askForAdvice, awaitingAdvice } from "./state";

export function Advice({ hint }: { hint: Hint }) {
  return (
    <p>
      <b>{`${t().coach.tip}: ${moveName(hint.move)}.`}</b>{" "}
      {hint.reason ? describeReason(hint.reason) : t().coach.closeCall}
    </p>
  );
}

export function HintButton({ view }: { view: View }) {
  const alone = !hasOtherPeople(view) && !view.seats.some((occupant) => occupant?.resigned);
  if (view.phase !== "playing" || view.kind === "daily" || !alone) return null;
  return (
    <div class="advice">
      <IconButton
        icon="hint"
        label={t().coach.hint}
        idle={awaitingAdvice.value || legalMoves.value.length < 2}
        onClick={() => askForAdvice(view)}
      />
    </div>
  );
}
