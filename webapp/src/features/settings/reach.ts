// Whether the bot can call the user when the app is closed, and asking Telegram to let it.
import { computed, signal } from "@preact/signals";
import type { SettingsAnswer } from "../../net/protocol";
import { connection } from "../../net/server";
import { hasOtherPeople } from "../../table/seating";
import { launch, onWriteAccess, requestWriteAccess } from "../../telegram";
import { preference } from "../../ui/device/preferences";
import { readStored, writeStored } from "../../ui/device/storage";
import { latest } from "../seat/state";

export const botSettings = signal<SettingsAnswer | null>(null);

// Launch data stays as it was through a reload, so a later yes is remembered here.
const allowed = preference("allowedToWrite", false);
/** The server learns of a yes from Telegram, a moment after we do. */
const justAllowed = signal(false);
let asked = false;

/** Why a call would reach the user only while they look at the app. */
export const obstacle = computed(() => {
  if (!launch.userId) return "guest";
  if (justAllowed.value) return null;
  if (!launch.allowsWriting && !allowed.value) return "notAllowed";
  return botSettings.value?.reachable === false ? "refused" : null;
});

/** Asks once on a device, and `again` only when the user has just asked to be called. */
export function askToWrite({ again = false } = {}): void {
  const key = `sedma.askedToWrite.${launch.userId}`;
  if (!obstacle.value || obstacle.value === "guest") return;
  if (!again && (asked || readStored(key))) return;
  asked = true;
  writeStored(key, 1);
  requestWriteAccess();
}

/** At a table that may have to call the user back, but never while their clock could run. */
export function askForWriteAccessWhenNeeded(): void {
  latest.subscribe((view) => {
    if (view?.kind !== "friends") return;
    const waiting = view.phase === "waiting" && !view.shuffling;
    if (waiting || (view.phase === "playing" && !view.clock && hasOtherPeople(view))) askToWrite();
  });
}

onWriteAccess(() => {
  allowed.value = justAllowed.value = true;
});

connection.on("settings", (settings) => {
  botSettings.value = settings;
});
