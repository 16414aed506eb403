import "./Spectators.css";
import { t } from "../../i18n";
import type { View } from "../../net/protocol";
import { Toggle } from "../../ui/controls/Switch";
import { closedToSpectators, spectators } from "../seat/presence";
import { ask } from "../seat/state";

/** Over the foot of the menu's button. */
export function SpectatorCount() {
  const count = spectators.value;
  if (!count) return null;
  return (
    <span class="spectator-count">
      <svg viewBox="0 0 16 10" aria-hidden="true">
        <path d="M1 5q7-8 14 0-7 8-14 0Zm7 0v0" />
      </svg>
      <span aria-hidden="true">{count}</span>
      <span class="unseen">{t().menu.spectators(count)}</span>
    </span>
  );
}

export function Spectators({ view }: { view: View }) {
  const text = t().menu;
  return (
    <>
      {spectators.value > 0 && <p class="hint">{text.spectators(spectators.value)}</p>}
      {view.kind === "friends" && view.host === view.seat && (
        <Toggle
          label={text.allowSpectators}
          hint={text.spectatorsSee}
          on={!closedToSpectators.value}
          onChange={(allowed) => ask({ type: "allow_spectators", allowed })}
        />
      )}
    </>
  );
}
