import "./Fair.css";
import { t } from "../../i18n";
import type { View } from "../../net/protocol";
import { Icon } from "../../ui/controls/Icon";
import { explained, findings, isFault, verdictsOf } from "./state";

/** The verdict on the deal that has ended, or on the match. A warning stays until the match ends. */
export function FairMark({ view }: { view: View }) {
  if (!view.deal || !findings.value[view.deal.number]) return null;
  const text = t().fair;
  const all = verdictsOf(view.deal.number + 1);
  const shown = view.ending ? all : all.slice(-1);
  const checked = shown.filter((verdict) => verdict === "checked").length;
  const state = all.some(isFault) ? "failed" : checked === shown.length ? "checked" : "open";

  function label(): string {
    if (state === "failed") return text.failed;
    if (state === "checked") return checked > 1 ? text.allChecked : text.checked;
    if (shown.length > 1) return text.someChecked(checked, shown.length);
    return shown[0] === "unchecked" ? text.notChecked : text.partlyChecked;
  }

  function explain(): void {
    explained.value = all.length;
  }

  return (
    <button
      class="fair-mark"
      type="button"
      data-state={state}
      aria-haspopup="dialog"
      onClick={explain}
    >
      {state === "checked" && <Icon name="check" />}
      <span>{label()}</span>
    </button>
  );
}
