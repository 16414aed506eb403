import type { ComponentChildren } from "preact";
import { t } from "../../i18n";
import type { View } from "../../net/protocol";
import { Button } from "../../ui/controls/Button";
import { useSecondsUntil } from "../../ui/useSecondsUntil";
import { hasStandIn, occupants, replaceAt } from "../seat/presence";
import { ask, latest } from "../seat/state";

/** Takes a seat from the computer or hands one to it. With neither to do, shows its children. */
export function StandIn({ view, children }: { view: View; children: ComponentChildren }) {
  if (view.phase !== "playing" || occupants.value[view.seat]?.resigned) return null;
  if (hasStandIn(view.seat)) {
    return (
      <Button kind="gold" onClick={() => ask({ type: "join", resume: true })}>
        {t().presence.takeBack}
      </Button>
    );
  }
  const onTurn = latest.value?.deal?.to_move ?? view.seat;
  if (replaceAt.value === null || onTurn === view.seat) return <>{children}</>;
  return <Replace seat={onTurn} from={replaceAt.value} />;
}

function Replace({ seat, from }: { seat: number; from: number }) {
  const seconds = useSecondsUntil(from);
  if (seconds > 0) return null;
  return (
    <Button kind="gold" onClick={() => ask({ type: "replace", seat })}>
      {t().presence.replace}
    </Button>
  );
}
