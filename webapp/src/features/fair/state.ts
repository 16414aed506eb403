// The witness of the open table, and what it has found.
import { signal } from "@preact/signals";
import { connection, guest } from "../../net/server";
import { launch } from "../../telegram";
import { screen } from "../../ui/navigation/screen";
import { ask, isOpen } from "../seat/state";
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

function tell(table: string, news: (witness: Witness) => void): void {
  if (!isOpen(table)) return;
  if (open?.table !== table) open = { table, witness: new Witness(readNotes(owner + table), ask) };
  news(open.witness);
  findings.value = { ...open.witness.notes };
  if (Object.keys(findings.value).length) writeNotes(owner + table, findings.value);
}

connection.on("table", (view) => tell(view.table, (witness) => witness.see(view)));
connection.on("proof", ({ table, deal, proof }) => tell(table, (one) => one.judge(deal, proof)));
connection.on("salted", ({ table, commitment, accepted }) => {
  if (accepted) tell(table, (witness) => witness.accept(commitment));
});
connection.on("error", () => open?.witness.askAnew());
connection.onResync(() => open?.witness.askAnew());
connection.on("forgotten", () => {
  open = null;
  dropNotes(owner);
});

screen.subscribe(() => {
  explained.value = 0;
  open?.witness.askAnew(); // Answers that come while the table is closed are not heard.
});
