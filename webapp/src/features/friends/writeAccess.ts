// At a table with no clock the bot tells an absent player of their turn, if it may write to them.

import { hasOtherPeople } from "../../table/seating";
import { launch, requestWriteAccess } from "../../telegram";
import { readStored, writeStored } from "../../ui/device/storage";
import { latest } from "../seat/state";

export function askForWriteAccessWhenNeeded(): void {
  let asked = false;
  latest.subscribe((view) => {
    if (!view) return;
    const withFriends =
      (view.phase === "waiting" && !view.shuffling) ||
      (view.phase === "playing" && hasOtherPeople(view));
    if (asked || !launch.userId || view.kind !== "friends" || view.clock || !withFriends) return;
    asked = true;
    const key = `sedma.askedToWrite.${launch.userId}`;
    if (!readStored(key)) requestWriteAccess();
    writeStored(key, 1);
  });
}
