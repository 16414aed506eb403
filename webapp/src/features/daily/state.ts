// The user's day at the daily deal, the day before it, and the way to their tables.
import { signal } from "@preact/signals";
import { type Failure, isFailure } from "../../net/connection";
import type { DailyStandings, Progress } from "../../net/protocol";
import { ASK_AGAIN_MS, connection, PASSING_TROUBLE } from "../../net/server";
import { showInAddress } from "../../ui/navigation/address";
import { screen, show } from "../../ui/navigation/screen";
import { notifyFailure } from "../../ui/notice";
import { goHome, joinTable, latest } from "../seat/state";
import { canBeFinished, type Day } from "./summary";

export const START = "daily";
const LINK = /^daily(?:-([\w-]{1,58}))?$/;
const PAST_THE_END_MS = 1_000;

export const day = signal<(Progress & Day) | null>(null);
export const yesterday = signal<Day | null>(null);
/** By date. */
export const boards = signal<Record<string, DailyStandings>>({});
/** A deal was asked for, and its table has not come. */
export const starting = signal(false);
/** The date that the user has chosen to look at. */
const chosen = signal<string | undefined>(undefined);

/** The token of the group by whose button the user came, until the server has had it. */
let group: string | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let openTable: string | undefined;

/** Opens the daily deal if a start parameter names it, and tells whether it did. */
export function followDailyLink(parameter: string): boolean {
  const link = LINK.exec(parameter);
  if (!link) return false;
  group = link[1];
  showInAddress(parameter);
  show("daily");
  return true;
}

/** From a deal that counts, it opens on that deal's day. */
export function openDaily(): void {
  openDay(openTable && !isLate(openTable) ? dayOf(openTable)?.day : undefined);
}

export function openDay(date: string | undefined): void {
  chosen.value = date;
  goHome();
  showInAddress(START);
  show("daily");
}

/** Unless the user chooses, deals whose time is running out come first. */
export function shownDay(): Day | null {
  const past = yesterday.value;
  const wanted = past && (chosen.value ? chosen.value === past.day : canBeFinished(past));
  return wanted ? past : day.value;
}

export function chooseDay(date: string): void {
  chosen.value = date;
  loadBoards();
}

export function dayOf(table: string): Day | undefined {
  const has = (one: Day | null) => one?.deals.some((deal) => deal.table === table);
  return [day.value, yesterday.value].find(has) ?? undefined;
}

/** Whether this daily table is known to count no longer. */
export function isLate(table: string): boolean {
  const deal = dayOf(table)?.deals.find((one) => one.table === table);
  return day.value !== null && (!deal || deal.state === "late");
}

/** Asks only if the screen shows it. */
export function refreshDay(): void {
  const shown = screen.value;
  if (shown === "home" || shown === "daily" || openTable) loadDay();
}

export async function playNext(date: string): Promise<void> {
  const from = screen.value;
  starting.value = true;
  const answer = await connection.request({ type: "daily_play", day: date });
  starting.value = false;
  if (isFailure(answer)) {
    recover(answer);
    // The last deal may have been played on another device, or the day may have closed.
    if (answer.reason === "not_allowed") refreshDay();
  } else if (screen.value === from) joinTable(answer.table);
}

async function loadBoards(): Promise<void> {
  const date = shownDay()?.day;
  if (!date) return;
  const answer = await connection.request({ type: "daily_standings", group, day: date });
  if (isFailure(answer)) return recover(answer);
  boards.value = { ...boards.value, [date]: answer };
  group = undefined;
}

async function loadDay(): Promise<void> {
  const answer = await connection.request({ type: "daily" });
  if (isFailure(answer)) return recover(answer);
  const [past, now] = [answer.yesterday, performance.now()];
  const newDay = day.value !== null && day.value.day !== answer.day;
  if (newDay) chosen.value = undefined;
  // Standings from before the closing must not pass for the final ones.
  if (newDay || (yesterday.value?.endsAt && !past?.closes_in)) boards.value = {};
  yesterday.value = past && { ...past, endsAt: past.closes_in ? now + past.closes_in : null };
  day.value = { ...answer, endsAt: now + answer.ends_in };
  refreshIn((past?.closes_in || answer.ends_in) + PAST_THE_END_MS);
  if (screen.value === "daily") loadBoards();
}

function recover(failure: Failure): void {
  notifyFailure(failure);
  if (PASSING_TROUBLE.includes(failure.reason) && screen.value !== "home") refreshIn(ASK_AGAIN_MS);
}

function refreshIn(delay: number): void {
  clearTimeout(timer);
  timer = setTimeout(refreshDay, delay);
}

function dropAll(): void {
  day.value = yesterday.value = null;
  boards.value = {};
}

// What was loaded before a deal opened knows nothing of it.
latest.subscribe((view) => {
  const table = view?.kind === "daily" ? view.table : undefined;
  if (table === openTable) return;
  openTable = table;
  if (!table) return;
  dropAll();
  loadDay();
});

connection.on("forgotten", dropAll);

connection.onResync(refreshDay);
