import { t } from "../../../i18n";
import type { View } from "../../../net/protocol";
import { describeCancelling, describeNotComing, isCancelled } from "../../../table/prompt";
import { ResultSheet } from "../../../table/result/ResultSheet";
import { Button } from "../../../ui/controls/Button";
import { findMatch } from "../../quick/state";
import { goHome } from "../../seat/state";

/** The end of a table that has no result: a cancelled match, or one that never began. */
export function CalledOff({ view }: { view: View }) {
  const text = t().result;
  const [title, why] = explain(view);
  const quick = view.kind === "quick";
  return (
    <ResultSheet label={text.ofMatch} title={title}>
      <p>{why}</p>
      <div>
        {quick && <Button onClick={findMatch}>{text.newOpponents}</Button>}
        <Button kind={quick ? "plain" : "primary"} onClick={goHome}>
          {text.home}
        </Button>
      </div>
    </ResultSheet>
  );
}

function explain(view: View): [title: string, why: string] {
  const { result, challenge, rematch } = t();
  if (isCancelled(view)) return [result.cancelled, describeCancelling(view)];
  if (view.end_reason === "abandoned") return [result.closed, result.neverStarted];
  const why =
    view.end_reason === "withdrawn" ? challenge.withdrawn : describeNotComing(view).join(" ");
  return [view.is_rematch ? rematch.off : challenge.off, why || result.neverStarted];
}
