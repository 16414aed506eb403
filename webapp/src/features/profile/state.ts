// The user's results, the leaderboard, and deleting it all.
import { signal } from "@preact/signals";
import { t } from "../../i18n";
import type { Profile, Standing } from "../../net/protocol";
import { connection } from "../../net/server";
import { screen } from "../../ui/navigation/screen";
import { attempt, notify } from "../../ui/notice";
import { goHome, latest } from "../seat/state";

export const profile = signal<Profile | null>(null);
export const leaderboard = signal<Standing[] | null>(null);
/** By table. */
export const ratingChanges = signal<Record<string, { rating: number; change: number }>>({});

export function refreshProfile(): void {
  attempt({ type: "profile" });
  if (screen.value === "leaderboard") attempt({ type: "leaderboard" });
}

export function setListed(listed: boolean): void {
  if (!profile.value || !connection.online.value) return;
  profile.value = { ...profile.value, listed };
  attempt({ type: "profile", listed });
  attempt({ type: "leaderboard" });
}

export function forgetMe(): void {
  attempt({ type: "forget" });
}

function noteChange(table: string, rating: number, change: number): void {
  ratingChanges.value = { ...ratingChanges.value, [table]: { rating, change } };
}

connection.on("rated", ({ table, rating, change }) => noteChange(table, rating, change));

connection.on("profile", (message) => {
  profile.value = message;
  let { rating } = message;
  for (const { table, rating_change } of message.history) {
    if (rating === null || rating_change === null) continue;
    noteChange(table, rating, rating_change);
    rating -= rating_change;
  }
});

connection.on("leaderboard", ({ top }) => {
  leaderboard.value = top;
});

connection.on("forgotten", () => {
  goHome();
  profile.value = leaderboard.value = null;
  ratingChanges.value = {};
  notify(t().profile.forgotten);
});

connection.onResync(() => {
  const rated = latest.value?.rated && latest.value.ending;
  if (rated || screen.value === "profile" || screen.value === "leaderboard") refreshProfile();
});
