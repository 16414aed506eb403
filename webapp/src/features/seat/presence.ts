// Who is at the open table just now, and how long it waits. None of this is paced like the cards.
import { signal } from "@preact/signals";
import { t } from "../../i18n";
import type { Occupant, Presence, View } from "../../net/protocol";
import { connection } from "../../net/server";
import { isOpen, latest } from "./state";

export const occupants = signal<(Occupant | null)[]>([]);
/** By `performance.now()`: when the move is due, and when others may hand the seat over. */
export const turnEnds = signal<number | null>(null);
export const replaceAt = signal<number | null>(null);
/** When the match is cancelled, unless someone who is expected has come. */
export const cancelAt = signal<number | null>(null);

export const spectators = signal(0);
/** Only the host is told. */
export const closedToSpectators = signal(false);

export function hasStandIn(seat: number): boolean {
  const occupant = occupants.value[seat];
  return Boolean(occupant?.person && occupant.computer);
}

/** A word on someone who is not playing their seat. */
export function absence(seat: number): string | null {
  const occupant = occupants.value[seat];
  if (occupant?.resigned) return t().presence.resigned;
  if (hasStandIn(seat)) return t().presence.standIn;
  if (!occupant?.away) return null;
  return occupant.call ? t().seat.calls[occupant.call] : t().seat.away;
}

export function ownAbsence({ seat, phase }: View): string | null {
  if (phase !== "playing" || !hasStandIn(seat)) return null;
  return occupants.value[seat]?.resigned ? t().presence.youResigned : t().presence.playsForYou;
}

function follow(news: Presence | View): void {
  const { table, seats, time_left, replace_in, cancel_in } = news;
  if (!isOpen(table)) return;
  const now = performance.now();
  occupants.value = seats;
  closedToSpectators.value = Boolean(news.no_spectators);
  spectators.value = news.no_spectators ? 0 : (news.spectators ?? 0);
  turnEnds.value = time_left === null ? null : now + time_left;
  replaceAt.value = replace_in === null ? null : now + replace_in;
  cancelAt.value = cancel_in === undefined ? null : now + cancel_in;
}

latest.subscribe((view) => view && follow(view));
connection.on("presence", follow);
