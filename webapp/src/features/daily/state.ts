// The user's day at the daily deal, and the way to its tables.
import { signal } from "@preact/signals";
import type { Boards, Day } from "../../net/protocol";
import { ASK_AGAIN_MS, connection, PASSING_TROUBLE } from "../../net/server";
import { showInAddress } from "../../ui/navigation/address";
import { type Screen, screen, show } from "../../ui/navigation/screen";
import { goHome, joinTable, latest } from "../seat/state";

export const START = "daily";
const LINK = /^daily(?:-([\w-]{1,58}))?$/;
const PAST_MIDNIGHT_MS = 1_000;

/** `endsAt` is a moment of `performance.now()`. */
export const day = signal<(Day & { endsAt: number }) | null>(null);
export const boards = signal<Boards | null>(null);
/** The screen from which a deal was asked for, until its table comes. */
export const startingFrom = signal<Screen | null>(null);

/** The token of the group by whose button the user came, until the server has had it. */
let group: string | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

/** Opens the daily deal if a start parameter names it, and tells whether it did. */
export function followDailyLink(parameter: string): boolean {
  const link = LINK.exec(parameter);
  if (!link) return false;
  group = link[1];
  showInAddress(parameter);
  show("daily");
  return true;
}

export function openDaily(): void {
  goHome();
  showInAddress(START);
  show("daily");
}

/** Asks for as much as the screen shows. */
export function refreshDay(): void {
  const shown = screen.value;
  if (shown === "home" || shown === "daily" || latest.value?.kind === "daily")
    connection.send({ type: "daily" });
  if (shown === "daily") connection.send({ type: "daily_standings", group });
}

export function playNext(): void {
  if (connection.send({ type: "daily_play" })) startingFrom.value = screen.value;
}

function refreshIn(delay: number): void {
  clearTimeout(timer);
  timer = setTimeout(refreshDay, delay);
}

connection.on("daily", (message) => {
  day.value = { ...message, endsAt: performance.now() + message.ends_in };
  refreshIn(message.ends_in + PAST_MIDNIGHT_MS);
});

connection.on("daily_standings", (message) => {
  boards.value = message;
  group = undefined;
});

connection.on("daily_table", ({ table }) => {
  if (startingFrom.value === screen.value) joinTable(table);
  startingFrom.value = null;
  // Both are out of date once this deal ends.
  day.value = boards.value = null;
});

connection.on("error", ({ reason }) => {
  // The last deal may have been played on another device.
  if (startingFrom.value && reason === "not_allowed") refreshDay();
  if (PASSING_TROUBLE.includes(reason) && screen.value !== "home") refreshIn(ASK_AGAIN_MS);
  startingFrom.value = null;
});

connection.on("forgotten", () => {
  day.value = boards.value = null;
});

connection.on("welcome", () => {
  startingFrom.value = null;
});

connection.onResync(refreshDay);
