import "./Menu.css";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import type { View } from "../../net/protocol";
import { describeHouseRules } from "../../table/prompt";
import { hasOtherPeople } from "../../table/seating";
import { Button } from "../../ui/controls/Button";
import { Confirm } from "../../ui/layout/Confirm";
import { lazy } from "../../ui/layout/lazy";
import { Sheet } from "../../ui/layout/Sheet";
import { goBackFrom, originOf } from "../coach/practice/state";
import { isLate, openDaily } from "../daily/state";
import { ReportSheet, reportableAt } from "../people/report/reporting";
import { findableHere } from "../quick/crowd";
import { Findable } from "../quick/Findable";
import { occupants, spectators } from "../seat/presence";
import { ask, latest, leaveTable } from "../seat/state";
import { isAgainstComputers, warningOfLeaving, warningOfResigning } from "../seat/warnings";
import { SettingsSheet } from "../settings/SettingsSheet";
import { Reactions } from "./Reactions";
import { SpectatorCount, Spectators } from "./Spectators";
import { mayReact } from "./state";

const RulesSheet = lazy(async () => (await import("../learn/Rules")).RulesSheet);

type Opened = "menu" | "rules" | "settings" | "report" | "leave" | "resign";

export function Menu({ view }: { view: View }) {
  const text = t().menu;
  const [opened, open] = useState<Opened | null>(null);
  const close = () => open(null);
  const shown = view.phase === "playing" && opened;
  const resigned = occupants.value[view.seat]?.resigned;
  const houseRules = describeHouseRules(view);
  const aside = wayAside(view);
  const reportable = reportableAt(view);
  // The screen may be a card behind, and that card may have made the match count.
  const now = latest.value ?? view;
  const leaving = warningOfLeaving(now);
  return (
    <>
      <button
        class={spectators.value ? "menu-button watched" : "menu-button"}
        type="button"
        aria-label={text.title}
        onClick={() => open("menu")}
      >
        <svg viewBox="0 0 44 44" aria-hidden="true">
          <path d="M22 14v0m0 8v0m0 8v0" />
        </svg>
      </button>
      <SpectatorCount />
      {shown === "menu" && (
        <Sheet title={text.title} onClose={close}>
          <Reactions view={view} onSent={close} />
          {hasOtherPeople(view) && !mayReact.value && <p class="hint">{t().reactions.afterDeal}</p>}
          {findableHere.value && <Findable />}
          <Spectators view={view} />
          {houseRules && <p class="hint">{houseRules}</p>}
          <div class="button-row">
            <Button kind="plain" onClick={() => open("rules")}>
              {text.rules}
            </Button>
            <Button kind="plain" onClick={() => open("settings")}>
              {text.settings}
            </Button>
          </div>
          {reportable.length > 0 && (
            <Button kind="plain" onClick={() => open("report")}>
              {t().people.report}
            </Button>
          )}
          {aside ? (
            <Button kind="plain" onClick={aside.go}>
              {aside.name}
            </Button>
          ) : (
            <Button kind="plain" onClick={resigned ? leaveTable : () => open("leave")}>
              {leaving.action}
            </Button>
          )}
          {!resigned && !now.cancellable && !view.evening && (
            <Button kind="plain" onClick={() => open("resign")}>
              {text.resign}
            </Button>
          )}
          <Button onClick={close}>{text.close}</Button>
        </Sheet>
      )}
      {shown === "rules" && <RulesSheet view={view} onClose={close} />}
      {shown === "settings" && <SettingsSheet onClose={close} />}
      {shown === "report" && <ReportSheet people={reportable} onClose={close} />}
      {shown === "leave" && <Confirm {...leaving} onConfirm={leaveTable} onClose={close} />}
      {shown === "resign" && (
        <Confirm
          {...warningOfResigning(view, isLate(view.table))}
          onConfirm={() => ask({ type: "resign" })}
          onClose={close}
        />
      )}
    </>
  );
}

/** A game against computers waits for its player, so going costs nothing. */
function wayAside(view: View) {
  const { kind, table } = view;
  if (kind === "daily") return { name: t().daily.later, go: openDaily };
  if (originOf(table)) return { name: t().coach.backToReview, go: () => goBackFrom(table) };
  return isAgainstComputers(view) && { name: t().daily.later, go: leaveTable };
}
