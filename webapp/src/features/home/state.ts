// What the home screen knows: the tables that the user sits at.
import { signal } from "@preact/signals";
import type { TableSummary } from "../../net/protocol";
import { connection } from "../../net/server";

/** Outlives the home screen, so that a mistyped code can be corrected after its refusal. */
export const typedCode = signal("");
export const openTables = signal<TableSummary[]>([]);

export function refreshTables(): void {
  connection.send({ type: "list" });
}

connection.onResync(refreshTables);
connection.on("tables", ({ tables }) => {
  openTables.value = tables;
});
