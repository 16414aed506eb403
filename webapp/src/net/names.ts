// Keeps a list of people from showing someone who has just deleted their data.
import { useEffect } from "preact/hooks";
import { connection } from "./server";

/** Everyone with a list open hears at the same moment, so they ask at different ones. */
const SPREAD_MS = 1_000;

const reloads = new Set<() => void>();

function follow(): void {
  if (reloads.size && connection.online.value) connection.request({ type: "follow_names" });
}

/** While the component is on the screen, `reload` is called whenever someone is forgotten. */
export function useFreshNames(reload: () => void, shown = true): void {
  useEffect(() => {
    if (!shown) return;
    reloads.add(reload);
    follow();
    return () => reloads.delete(reload);
  }, [reload, shown]);
}

connection.on("names_changed", () => {
  setTimeout(() => {
    follow();
    for (const reload of reloads) reload();
  }, Math.random() * SPREAD_MS);
});

connection.onResync(follow);
