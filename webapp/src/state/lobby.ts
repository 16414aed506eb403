// What the home screen knows: who the user is, and the tables they sit at.
import { signal } from "@preact/signals";
import type { TableSummary } from "../net/protocol";
import { connection } from "./server";

export const userName = signal("");
/** Outlives the home screen, so that a mistyped code can be corrected after its refusal. */
export const typedCode = signal("");
export const openTables = signal<TableSummary[]>([]);

export function refreshTables(): void {
  connection.send({ type: "list" });
}

connection.onResync(refreshTables);
connection.on("welcome", ({ name }) => {
  userName.value = name;
});
connection.on("tables", ({ tables }) => {
  openTables.value = tables;
});
