// At a table with no clock the bot tells an absent player of their turn, if it may write to them.

import { connection } from "../../net/server";
import { hasOtherPeople } from "../../table/seating";
import { launch, requestWriteAccess } from "../../telegram";

export function askForWriteAccessWhenNeeded(): void {
  let asked = false;
  connection.on("table", (view) => {
    const withFriends =
      (view.phase === "waiting" && !view.shuffling) ||
      (view.phase === "playing" && hasOtherPeople(view));
    if (asked || !launch.userId || view.kind !== "friends" || view.clock || !withFriends) return;
    asked = true;
    if (isFirstTime(`sedma.askedToWrite.${launch.userId}`)) requestWriteAccess();
  });
}

function isFirstTime(key: string): boolean {
  try {
    if (localStorage.getItem(key)) return false;
    localStorage.setItem(key, "1");
  } catch {
    // Storage is blocked: once for each launch is the best that we can do.
  }
  return true;
}
