// The witness of the open table, and what it has found.
import { signal } from "@preact/signals";
import { connection, guest } from "../../net/server";
import { launch } from "../../telegram";
import { screen } from "../../ui/navigation/screen";
import { ask, latest } from "../seat/state";
import { FAULTS, type Fault, type Verdict } from "./check";
import { dropNotes, readNotes, writeNotes } from "./notebook";
import { type Notes, Witness } from "./witness";

export const findings = signal<Notes>({});
/** How many deals the open explanation covers. It stays open while the next one is dealt. */
export const explained = signal(0);

// Tabs share their storage, and may be different people at one table.
const owner = `${launch.userId ?? guest.slice(0, 8)} `;
let open: { table: string; witness: Witness } | null = null;

export function verdictsOf(deals: number): Verdict[] {
  return Array.from({ length: deals }, (_, n) => findings.value[n]?.verdict ?? "unchecked");
}

export function isFault(verdict: Verdict): verdict is Fault {
  return FAULTS.some((fault) => fault === verdict);
}

function publish(): void {
  if (!open) return;
  findings.value = { ...open.witness.notes };
  if (Object.keys(findings.value).length) writeNotes(owner + open.table, findings.value);
}

latest.subscribe((view) => {
  if (!view) return;
  const { table } = view;
  if (open?.table !== table) {
    open = { table, witness: new Witness(readNotes(owner + table), ask, publish) };
  }
  open.witness.see(view);
  publish();
});

connection.on("forgotten", () => {
  open = null;
  dropNotes(owner);
});

screen.subscribe(() => {
  explained.value = 0;
});
