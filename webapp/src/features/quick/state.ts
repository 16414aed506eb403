// The user's place in the queue for a quick match, whether taken here or through the bot.
import { signal } from "@preact/signals";
import type { Queued, Wish } from "../../net/protocol";
import { connection } from "../../net/server";
import { show } from "../../ui/navigation/screen";
import { goHome, isOpen, joinTable } from "../seat/state";

/** Times are by `performance.now()`. */
export interface Search extends Wish {
  since: number;
  computersAt: number | null;
}

export const wish = signal<Wish>({ players: 2, people_only: false });
export const search = signal<Search | null>(null);

/** How far this page's own request has come. A place ends with its socket, so it starts over. */
let own: "unsent" | "sent" | "queued" | null = null;

export function findMatch(change: Partial<Wish> = {}): void {
  wish.value = { ...wish.value, ...change };
  search.value = { ...wish.value, since: performance.now(), computersAt: null };
  goHome();
  show("quick");
  own = "unsent";
  sendWish();
}

export function cancelSearch(): void {
  connection.send({ type: "unqueue" });
  end();
}

function sendWish(): void {
  if (own === "unsent" && connection.send({ type: "queue", ...wish.value })) own = "sent";
}

function follow({ players, people_only, waited, computers_in }: Queued): void {
  const now = performance.now();
  const computersAt = computers_in === null ? null : now + computers_in;
  search.value = { players, people_only, since: now - waited, computersAt };
  if (own) wish.value = { players, people_only };
}

function end(): void {
  own = search.value = null;
}

connection.on("queued", (place) => {
  if (own) own = "queued";
  follow(place);
});

connection.on("tables", ({ queue }) => {
  if (own) return;
  if (queue) follow(queue);
  else end();
});

// Before `queued`, this answers an earlier cancellation.
connection.on("unqueued", () => own !== "sent" && end());
connection.on("error", ({ table }) => own === "sent" && !table && end());

connection.on("matched", ({ table }) => {
  if (own && !isOpen(table)) joinTable(table);
  end();
});

connection.on("welcome", () => {
  if (own) own = "unsent";
});
connection.onResync(sendWish);
