// Which table the app opens by itself: at launch, on waking, and when a match is made.

import { followScreenLink } from "../features/calls/links";
import { refreshTables, typedCode } from "../features/home/state";
import { SEARCHING } from "../features/quick/state";
import { isOpen, joinTable, resumeTable, watchTable } from "../features/seat/state";
import type { TableSummary } from "../net/protocol";
import { connection } from "../net/server";
import { hasOtherPeople } from "../table/seating";
import { isInSight } from "../telegram";
import { bookmark, launchTable, reloaded } from "../ui/navigation/address";
import { screen, show } from "../ui/navigation/screen";

export function arrive(): void {
  const link = launchTable();
  if (link === SEARCHING) show("quick");
  const linked = !link || link === SEARCHING || followScreenLink(link) ? null : link;
  let launching = !reloaded;
  if (linked && reloaded) (bookmark.watching ? watchTable : resumeTable)(linked);
  // The link may be an old one, so it waits until we know of any quick match.
  else if (linked) show("opening");

  connection.on("tables", ({ tables }) => {
    const following = linked && screen.value === "opening";
    // A link may be the offer of a person's table, which comes before a game against computers.
    const match = tables
      .filter((table) => !following || hasOtherPeople(table))
      .find((table) => table.expected || (launching && isRunningMatch(table)));
    launching = false;
    if (match && following && linked !== match.table) typedCode.value = linked;
    if (match) attend(match.table);
    if (following && screen.value === "opening") joinTable(match?.table ?? linked);
  });
  connection.onResync(async () => {
    const refused = !(await refreshTables()) && connection.online.value;
    if (refused && linked && screen.value === "opening") joinTable(linked);
  });
  connection.on("matched", ({ table }) => attend(table));
}

/** Opening a quick match starts the player's clock, so a minimised app waits until it wakes. */
function attend(table: string): void {
  if (isInSight() && !isOpen(table)) joinTable(table);
}

function isRunningMatch({ kind, phase, seat, seats, paused }: TableSummary): boolean {
  return kind === "quick" && phase !== "finished" && !paused && !seats[seat]?.computer;
}
