// The calls that are open for the user, and whether the user is looking at the app.
import { computed, signal } from "@preact/signals";
import { t } from "../../i18n";
import type { Banner } from "../../net/protocol";
import { connection } from "../../net/server";
import { isInSight, onSightChanged } from "../../telegram";
import { attempt, notify, notifyFailure } from "../../ui/notice";
import { evening, startParameter } from "../evening/state";
import { openQuickMatch } from "../quick/state";
import { latest, moveToTable } from "../seat/state";
import { followScreenLink } from "./links";

const TOO_LATE = ["no_such_table", "table_closed", "table_full"];

/** `lapsesAt` is a moment of `performance.now()`. */
export type Call = Banner & { lapsesAt: number };

const calls = signal<Call[]>([]);

/** The latest call that can be answered, and that the open table or evening does not show by itself. */
export const call = computed(() => {
  if (!connection.online.value) return undefined;
  const shown = [latest.value?.table, latest.value?.rematch];
  if (evening.value) shown.push(startParameter(evening.value.evening), evening.value.table);
  return calls.value.find(({ opens }) => !shown.includes(opens));
});

/** The server sends calls only to a socket that has said this, so each new socket says it. */
export function reportLooking(): void {
  const report = () => connection.request({ type: "looking", looking: isInSight() });
  connection.on("welcome", () => {
    calls.value = [];
    report();
  });
  onSightChanged(report);
}

/** A call that turns out to be moot leaves the user where they are. */
export async function accept(call: Call): Promise<void> {
  if (followScreenLink(call.opens)) return putAway(call);
  const failure = await moveToTable(call.opens);
  if (!failure) drop(call);
  else if (failure.reason === "still_queued") openQuickMatch();
  else if (TOO_LATE.includes(failure.reason)) {
    notify(t().calls.tooLate);
    drop(call);
  } else notifyFailure(failure);
}

export function putAway({ subject, declinable }: Call): void {
  attempt({ type: declinable ? "decline_call" : "dismiss_call", subject });
}

export function drop(gone: Call): void {
  calls.value = calls.value.filter((other) => other !== gone);
}

connection.on("calls", (news) => {
  const now = performance.now();
  calls.value = news.calls.map((each) => ({ ...each, lapsesAt: now + each.lapses_in }));
});
