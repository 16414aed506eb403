// What the home screen knows: the tables that the user sits at.
import { signal } from "@preact/signals";
import { t } from "../../i18n";
import type { TableSummary } from "../../net/protocol";
import { attempt } from "../../ui/notice";

/** Outlives the home screen, so that a mistyped code can be corrected after its refusal. */
export const typedCode = signal("");
export const openTables = signal<TableSummary[]>([]);

/** Tells whether the list came. */
export async function refreshTables(): Promise<boolean> {
  const answer = await attempt({ type: "list" });
  if (answer) openTables.value = answer.tables;
  return answer !== null;
}

/** Without `resign`, the server refuses if a match has begun there since the list came. */
export async function dismiss(table: string, { resign = false } = {}): Promise<void> {
  await attempt({ type: "dismiss", table, resign }, { not_allowed: t().home.hasBegun });
  await refreshTables();
}
