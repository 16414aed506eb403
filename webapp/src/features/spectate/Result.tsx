import { t } from "../../i18n/lazy/spectate";
import type { View } from "../../net/protocol";
import { DealReason } from "../../table/DealReason";
import { describeDealResult, describeMatchResult } from "../../table/prompt";
import { ResultSheet } from "../../table/ResultSheet";
import { Standings } from "../../table/Standings";
import { namesInText } from "../../table/seating";
import { Button } from "../../ui/controls/Button";
import { leave } from "./state";

export function Result({ view }: { view: View }) {
  const text = t().result;
  const over = view.phase === "finished";
  const title = over ? describeMatchResult(view) : describeDealResult(view);
  return (
    <ResultSheet label={over ? text.ofMatch : text.ofDeal} title={title}>
      <div>
        {view.ending === "resigned" && (
          <p>{text.resigned(namesInText(view, view.ended_by ?? []))}</p>
        )}
        <DealReason view={view} />
        <Standings view={view} />
      </div>
      <div>
        <Button kind="plain" onClick={leave}>
          {over ? t().back : t().spectate.stop}
        </Button>
      </div>
    </ResultSheet>
  );
}
