// Whether the public boards show the user, and telling them before the boards first do.
import { computed, effect, signal } from "@preact/signals";
import type { Listing } from "../../../net/protocol";
import { connection, userName } from "../../../net/server";
import { showInAddress } from "../../../ui/navigation/address";
import { show } from "../../../ui/navigation/screen";
import { attempt } from "../../../ui/notice";
import { latest } from "../../seat/state";

const START = "privacy";

export const listing = signal<Listing | null>(null);

/** Nobody gets on a board but by playing at such a table, whichever link or button led to it. */
const leadsToBoards = computed(() => {
  const view = latest.value;
  return Boolean(userName.value && view && (view.rated || view.kind === "daily"));
});

export const isToBeTold = computed(() => leadsToBoards.value && listing.value?.told === false);

export function askListing(change: { listed?: boolean; told?: boolean } = {}) {
  return attempt({ type: "listing", ...change });
}

export function openPrivacy(): void {
  showInAddress(START);
  show("privacy");
}

/** Opens the screen for privacy if a start parameter names it, and tells whether it did. */
export function followPrivacyLink(parameter: string): boolean {
  if (parameter === START) openPrivacy();
  return parameter === START;
}

function checkListing(): void {
  if (leadsToBoards.value && !listing.peek()?.told) connection.request({ type: "listing" });
}

effect(checkListing);
connection.onResync(checkListing);

connection.on("listing", (answer) => {
  listing.value = answer;
});

connection.on("forgotten", () => {
  listing.value = null;
});
