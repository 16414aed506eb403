// The user's place in the queue for a quick match, whether taken here or through the bot.
import { batch, computed, effect, signal } from "@preact/signals";
import { t } from "../../i18n";
import { isFailure } from "../../net/connection";
import type { Queued, Size, Wish, WouldResign } from "../../net/protocol";
import { connection } from "../../net/server";
import { isInSight } from "../../telegram";
import { preference } from "../../ui/device/preferences";
import { launchTable, reloaded, showInAddress } from "../../ui/navigation/address";
import { screen, show } from "../../ui/navigation/screen";
import { notify, notifyFailure } from "../../ui/notice";
import { SIZES } from "../seat/PlayersChoice";
import { goHome, isOpen, joinTable, latest } from "../seat/state";
import { refreshCrowd } from "./crowd";

/** Stands in the page's address during a search, so that a reload knows of it. */
export const SEARCHING = "searching";

/** Times are by `performance.now()`. */
export interface Search extends Wish, Pick<Queued, "asking" | "kept" | "first"> {
  since: number;
  computersAt: number | null;
}

const storedSize = preference("quickPlayers", 0);
const storedPeopleOnly = preference("quickPeopleOnly", false);

export const search = signal<Search | null>(null);
/** The last search ended with no match, and not by a tap on this page. */
export const ended = signal(false);
/** The match that a search would resign, until the user has decided. */
export const atStake = signal<WouldResign | null>(null);

/** What is being looked for, or else what this device last chose. */
export const wish = computed((): Wish => {
  const size = SIZES.find((each) => each === storedSize.value);
  const usual = { players: size ?? 2, any_size: !size, people_only: storedPeopleOnly.value };
  return search.value ?? usual;
});

/** Whether this socket holds the place. The server keeps it for a moment without one. */
let held = false;
/** How many of our requests are on their way. Their answers outdate any news before them. */
let asking = 0;
/** What found the connection down, to be done once it is up. */
let unsent: (() => void) | null = null;
let launching = true;

export function openQuickMatch(): void {
  batch(() => {
    goHome();
    ended.value = false;
    show("quick");
  });
}

/** Searches as the user last chose, or goes on with the search that there is. */
export function findMatch(): void {
  start(false);
}

/** Searches although that resigns the match at stake. */
export function resignAndSearch(): void {
  start(true);
}

function start(resigning: boolean): void {
  const fresh = { asking: 0, kept: true, first: false, computersAt: null };
  atStake.value = null;
  search.value ??= { ...wish.value, ...fresh, since: performance.now() };
  hold(resigning);
  if (screen.value !== "quick") openQuickMatch();
  ended.value = false;
}

export function changeWish(change: Partial<Wish>): void {
  const { players, any_size, people_only } = { ...wish.value, ...change };
  storedSize.value = any_size ? 0 : players;
  storedPeopleOnly.value = people_only;
  if (!search.value) return;
  search.value = { ...search.value, players, any_size, people_only };
  hold();
}

export async function cancelSearch(): Promise<void> {
  end();
  asking++;
  const answer = await connection.request({ type: "unqueue" });
  asking--;
  if (!isFailure(answer)) return;
  if (answer.reason === "offline") unsent = cancelSearch;
  notifyFailure(answer);
}

export function leaveQuickMatch(): void {
  if (search.value) cancelSearch();
  atStake.value = null;
  goHome();
}

async function hold(resigning = false): Promise<void> {
  const { players, any_size, people_only } = wish.value;
  const wanted = { players: players as Size, any_size, people_only };
  held = true;
  unsent = null;
  asking++;
  const answer = await connection.request({
    type: "queue",
    ...wanted,
    keep: true,
    ask_first: !resigning,
  });
  if (--asking || !search.value) return;
  if (answer.type === "queued") return follow(answer);
  if (isFailure(answer) && answer.reason === "offline") {
    unsent = () => hold(resigning);
    return;
  }
  end();
  if (answer.type === "would_resign") atStake.value = answer;
  else if (answer.type === "unqueued") ended.value = true;
  else if (isFailure(answer) && (answer.barred_for || answer.kept_out)) refreshCrowd();
  else if (isFailure(answer)) notifyFailure(answer);
}

function follow({ waited, computers_in, ...place }: Queued): void {
  const now = performance.now();
  const computersAt = computers_in === null ? null : now + computers_in;
  search.value = { ...place, since: now - waited, computersAt };
  ended.value = false;
}

function end(): void {
  held = false;
  unsent = null;
  search.value = null;
}

function hear(place: Queued | null): void {
  if (asking || unsent) return;
  if (place) takeUp(place);
  else lapse();
}

/** A kept place goes on only while a socket holds it, which this one does if it can be seen. */
function takeUp(place: Queued): void {
  follow(place);
  if (held || !isInSight()) return;
  const afterCancelledMatch = place.first && latest.value?.kind === "quick";
  const resumed = screen.value === "home" && (launching || place.first);
  if (screen.value !== "quick" && !afterCancelledMatch && !resumed) return;
  if (place.kept) findMatch();
  else if (place.first) openQuickMatch();
}

function lapse(): void {
  if (!search.value && !(launching && reloaded && launchTable() === SEARCHING)) return;
  end();
  ended.value = true;
  if (screen.value === "home") notify(t().quick.ended);
}

effect(() => {
  if (screen.value !== "quick") return;
  // A reloaded page has yet to learn whether its search goes on.
  if (search.value || ended.value || !launching) showInAddress(search.value && SEARCHING);
});

connection.on("queued", hear);
connection.on("unqueued", () => hear(null));

connection.on("tables", ({ queue }) => {
  hear(queue);
  launching = false;
});

connection.on("matched", ({ table }) => {
  if (held && !isOpen(table)) joinTable(table);
  end();
});

connection.on("welcome", () => {
  held = false;
  const waiting = unsent;
  unsent = null;
  waiting?.();
});
