import { t } from "../../i18n";
import type { View } from "../../net/protocol";
import { connection } from "../../net/server";
import { Button } from "../../ui/controls/Button";
import { useSecondsUntil } from "../../ui/useSecondsUntil";
import { askForNextDeal, between } from "../seat/pace";
import { behind } from "../seat/state";

/** Closes a deal's result. With other people it also tells when the next deal comes anyway. */
export function NextDeal({ view }: { view: View }) {
  const name = t().result.nextDeal;
  // The screen may be behind a deal that has already begun.
  const wait = behind.value ? null : between.value;
  const asked = Boolean(wait?.ready.includes(view.seat));
  return (
    <Button
      kind={asked ? "plain" : "primary"}
      disabled={asked || !(behind.value || connection.online.value)}
      onClick={() => askForNextDeal(view)}
    >
      {wait?.dealAt ? <Wait until={wait.dealAt} asked={asked} /> : name}
    </Button>
  );
}

function Wait({ until, asked }: { until: number; asked: boolean }) {
  const seconds = Math.max(useSecondsUntil(until), 1);
  return <>{(asked ? t().pace.othersRead : t().pace.dealIn)(seconds)}</>;
}
