// The hint button, and the move that the coach suggests when it is pressed.
import "./Advice.css";
import { t } from "../../../i18n";
import type { Hint, Move, View } from "../../../net/protocol";
import { hasOtherPeople } from "../../../table/seating";
import { IconButton } from "../../../ui/controls/Icon";
import { legalMoves } from "../../seat/state";
import { moveName, rankName, sentence } from "../words";
import { adviceFor, askForAdvice, awaitsAdvice } from "./state";

/** The hint for this position, or that it is coming. Null if none was asked for. */
export function adviceNote(view: View) {
  const hint = adviceFor(view);
  if (hint) return <Advice hint={hint} view={view} />;
  return awaitsAdvice(view) ? <p class="working">{t().coach.thinking}</p> : null;
}

function Advice({ hint, view }: { hint: Hint; view: View }) {
  const text = t().coach;
  const { move, purpose, avoid } = hint;
  const name = (move: Move) =>
    move === "pass" || move === "burn" ? moveName(move, view) : rankName(move, view);
  return (
    <p>
      <b>{`${text.tip}: ${moveName(move, view)}.`}</b>{" "}
      {/* During an upgrade, an older worker sends no purpose. */}
      {purpose && sentence(text.purposes[purpose.kind], purpose.card, purpose.number, view)}
      {avoid && ` ${text.avoid(name(avoid))}`}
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
        idle={awaitsAdvice(view) || legalMoves.value.length < 2}
        onClick={() => askForAdvice(view)}
      />
    </div>
  );
}
