// The player's own pace: how fast computers play, and asking for the next deal.
import { effect, signal } from "@preact/signals";
import type { Presence, View } from "../../net/protocol";
import { connection, credentials } from "../../net/server";
import { hurried } from "../../table/motion/tempo";
import { hasOtherPeople } from "../../table/seating";
import { preference } from "../../ui/device/preferences";
import { ask, behind, isOpen, latest, skipPause } from "./state";

export const fast = preference("fast", false);

/** Who has asked for the next deal, and by `performance.now()` when it comes anyway. */
export const between = signal<{ ready: number[]; dealAt: number | null } | null>(null);

export function askForNextDeal({ deal }: View): void {
  if (deal && !behind.value) ask({ type: "ready", deal: deal.number });
  skipPause();
}

function follow(news: Presence | View): void {
  if (!isOpen(news.table)) return;
  const { ready, deal_in = null } = news.between ?? {};
  const dealAt = deal_in === null ? null : performance.now() + deal_in;
  between.value = ready ? { ready, dealAt } : null;
}

latest.subscribe((view) => view && follow(view));
connection.on("presence", follow);

fast.subscribe((on) => {
  // The next sign-in says it too, so nothing is lost while the socket is down.
  credentials.pace = on ? "fast" : "usual";
  connection.request({ type: "pace", pace: credentials.pace });
});

effect(() => {
  hurried.value = fast.value && latest.value !== null && !hasOtherPeople(latest.value);
});
