// Who else is about, and the two ways to be found without searching.
import { computed, signal } from "@preact/signals";
import { t } from "../../i18n";
import type { Crowd } from "../../net/protocol";
import { connection } from "../../net/server";
import { hasOtherPeople } from "../../table/seating";
import { attempt, notify } from "../../ui/notice";
import { latest } from "../seat/state";
import { askToWrite } from "../settings/reach";

/** `at` is when the server said so, by `performance.now()`. */
const known = signal<(Crowd & { at: number }) | null>(null);

/** Null while it cannot be kept true. */
export const crowd = computed(() => (connection.online.value ? known.value : null));

const amongComputers = computed(() => {
  const view = latest.value;
  const alone = view?.kind === "quick" && view.phase === "playing" && !hasOtherPeople(view);
  return alone ? view.table : null;
});

/** The open table's code, if a person who turns up would be offered to the user. */
export const findableHere = computed(() =>
  crowd.value?.findable_at === amongComputers.value ? amongComputers.value : null,
);

export function refreshCrowd(): void {
  connection.request({ type: "crowd" });
}

export async function stopBeingFindable(): Promise<void> {
  if (await attempt({ type: "stop_offers" })) notify(t().quick.notFindable);
}

/** "Call me when someone is looking". 0 ends it. */
export function setAlert(minutes: number): void {
  if (minutes) askToWrite({ again: true });
  attempt({ type: "alert", minutes });
}

/** The time of day at which the user's alert ends, if they have one. */
export function alertEnd(): string | null {
  if (!crowd.value?.alert) return null;
  const left = crowd.value.at + crowd.value.alert.ends_in - performance.now();
  if (left <= 0) return null;
  const end = new Date(Date.now() + left);
  return `${end.getHours()}:${String(end.getMinutes()).padStart(2, "0")}`;
}

connection.on("crowd", (news) => {
  known.value = { ...news, at: performance.now() };
});

amongComputers.subscribe((table) => table && refreshCrowd());
connection.onResync(() => amongComputers.value && refreshCrowd());
