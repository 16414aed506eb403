// The user's place in the queue for a quick match, whether taken here or through the bot.
import { signal } from "@preact/signals";
import type { Queued, Size, Wish } from "../../net/protocol";
import { connection } from "../../net/server";
import { show } from "../../ui/navigation/screen";
import { attempt } from "../../ui/notice";
import { goHome, isOpen, joinTable } from "../seat/state";

/** Times are by `performance.now()`. */
export interface Search extends Wish {
  since: number;
  computersAt: number | null;
}

export const wish = signal<Wish>({ players: 2, people_only: false });
export const search = signal<Search | null>(null);

/** Whether this page asked for the place. It ends with its socket, so a new one asks again. */
let own = false;
/** How many requests for a place are on their way. */
let asking = 0;

export function findMatch(change: Partial<Wish> = {}): void {
  wish.value = { ...wish.value, ...change };
  search.value = { ...wish.value, since: performance.now(), computersAt: null };
  goHome();
  show("quick");
  own = true;
  enqueue();
}

export function cancelSearch(): void {
  attempt({ type: "unqueue" });
  end();
}

async function enqueue(): Promise<void> {
  asking++;
  const { players, people_only } = wish.value;
  const place = await attempt({ type: "queue", players: players as Size, people_only });
  asking--;
  if (!place && !asking && connection.online.value) end();
}

function follow({ players, people_only, waited, computers_in }: Queued): void {
  const now = performance.now();
  const computersAt = computers_in === null ? null : now + computers_in;
  search.value = { players, people_only, since: now - waited, computersAt };
  if (own) wish.value = { players, people_only };
}

function end(): void {
  own = false;
  search.value = null;
}

connection.on("queued", follow);

connection.on("tables", ({ queue }) => {
  if (own) return;
  if (queue) follow(queue);
  else end();
});

// Before `queued`, this answers an earlier cancellation.
connection.on("unqueued", () => asking || end());

connection.on("matched", ({ table }) => {
  if (own && !isOpen(table)) joinTable(table);
  end();
});

connection.on("welcome", () => own && enqueue());
