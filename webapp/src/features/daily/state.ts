// The user's day at the daily deal, and the way to its tables.
import { signal } from "@preact/signals";
import { type Failure, isFailure } from "../../net/connection";
import type { DailyStandings, Progress } from "../../net/protocol";
import { ASK_AGAIN_MS, connection, PASSING_TROUBLE } from "../../net/server";
import { showInAddress } from "../../ui/navigation/address";
import { screen, show } from "../../ui/navigation/screen";
import { notifyFailure } from "../../ui/notice";
import { goHome, joinTable, latest } from "../seat/state";

export const START = "daily";
const LINK = /^daily(?:-([\w-]{1,58}))?$/;
const PAST_MIDNIGHT_MS = 1_000;

/** `endsAt` is a moment of `performance.now()`. */
export const day = signal<(Progress & { endsAt: number }) | null>(null);
export const boards = signal<DailyStandings | null>(null);
/** A deal was asked for, and its table has not come. */
export const starting = signal(false);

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
  if (shown === "home" || shown === "daily" || latest.value?.kind === "daily") loadDay();
  if (shown === "daily") loadBoards();
}

export async function playNext(): Promise<void> {
  const from = screen.value;
  starting.value = true;
  const answer = await connection.request({ type: "daily_play" });
  starting.value = false;
  if (isFailure(answer)) {
    recover(answer);
    // The last deal may have been played on another device.
    if (answer.reason === "not_allowed") refreshDay();
    return;
  }
  if (screen.value === from) joinTable(answer.table);
  // Both are out of date once this deal ends.
  day.value = boards.value = null;
}

async function loadDay(): Promise<void> {
  const answer = await connection.request({ type: "daily" });
  if (isFailure(answer)) return recover(answer);
  day.value = { ...answer, endsAt: performance.now() + answer.ends_in };
  refreshIn(answer.ends_in + PAST_MIDNIGHT_MS);
}

async function loadBoards(): Promise<void> {
  const answer = await connection.request({ type: "daily_standings", group });
  if (isFailure(answer)) return recover(answer);
  boards.value = answer;
  group = undefined;
}

function recover(failure: Failure): void {
  notifyFailure(failure);
  if (PASSING_TROUBLE.includes(failure.reason) && screen.value !== "home") refreshIn(ASK_AGAIN_MS);
}

function refreshIn(delay: number): void {
  clearTimeout(timer);
  timer = setTimeout(refreshDay, delay);
}

connection.on("forgotten", () => {
  day.value = boards.value = null;
});

connection.onResync(refreshDay);
