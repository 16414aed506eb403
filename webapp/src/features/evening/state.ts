// The evening that the user is at. It is followed on its own screen and at its tables, and it
// takes the user from each table to the next.
import { effect, signal } from "@preact/signals";
import { t } from "../../i18n";
import { readEveningCode } from "../../net/codes";
import { isFailure } from "../../net/connection";
import type { EveningAnswer } from "../../net/protocol";
import { ASK_AGAIN_MS, connection, PASSING_TROUBLE } from "../../net/server";
import { isInSight } from "../../telegram";
import { showInAddress } from "../../ui/navigation/address";
import { type Screen, screen, show } from "../../ui/navigation/screen";
import { notifyFailure } from "../../ui/notice";
import { goHome, isOpen, joinTable, latest, watched } from "../seat/state";

/** `heardAt` is a moment of `performance.now()`, from which the message's waits count. */
export type Evening = EveningAnswer & { heardAt: number };

/** The screens that one passes through without leaving the evening. */
const WITHIN: Screen[] = ["evening", "table", "spectate"];

/** The code of the evening that is followed. Null too while a new one is being planned. */
export const followed = signal<string | null>(null);
export const evening = signal<Evening | null>(null);

/** The user has been at this table, so only their own tap takes them there again. */
let visited: string | null = null;
let askAgain: ReturnType<typeof setTimeout> | undefined;

export function startParameter(code: string): string {
  return `evening-${code}`;
}

/** Opens the evening that a start parameter or a typed text names, and tells whether it did. */
export function followEveningLink(text: string): boolean {
  const code = readEveningCode(text);
  if (code !== null) openEvening(code);
  return code !== null;
}

/** Someone who has a table in this round is taken on to it. With no code, offers a new evening. */
export function openEvening(code: string | null): void {
  visited = null;
  follow(code);
  showEvening();
}

/** Goes back from one of the evening's tables. */
export function showEvening(): void {
  goHome();
  showInAddress(followed.value && startParameter(followed.value));
  show("evening");
  takeSeat();
}

/** The user's table in this round, if they have not been there yet. */
export function nextSeat(): string | null {
  const { table, you } = evening.value ?? {};
  return table && table !== visited && (you === "in" || you === "paused") ? table : null;
}

/** A minimised app waits until it wakes. At a table, the result decides when it has been read. */
function takeSeat(): void {
  const table = nextSeat();
  const free = screen.value === "evening" || screen.value === "spectate";
  if (!table || !free || !isInSight()) return;
  visited = table;
  joinTable(table);
}

function follow(code: string | null): void {
  const before = followed.peek();
  if (code === before) return;
  if (before) connection.request({ type: "evening_unwatch", evening: before });
  followed.value = code;
  evening.value = null;
  look();
}

async function look(): Promise<void> {
  const code = followed.peek();
  clearTimeout(askAgain);
  if (code === null) return;
  const answer = await connection.request({ type: "evening_look", evening: code });
  if (code !== followed.value || !isFailure(answer) || answer.reason === "offline") return;
  if (PASSING_TROUBLE.includes(answer.reason)) {
    notifyFailure(answer);
    askAgain = setTimeout(look, ASK_AGAIN_MS);
  } else if (screen.value === "evening") {
    notifyFailure(answer, { bad_message: t().refusals.no_such_evening });
    goHome();
  }
}

connection.on("evening", (news) => {
  if (news.evening !== followed.value) return;
  evening.value = { ...news, heardAt: performance.now() };
  takeSeat();
});

// Whoever gets up from an evening's table is shown what that means, and the way back.
connection.on("left", ({ table }) => {
  if (table === visited && followed.value && screen.value === "home") showEvening();
});

latest.subscribe((view) => {
  if (!view || !isOpen(view.table)) return;
  visited = view.table;
  follow(view.evening?.evening ?? null);
});

// Someone who watches its table after a reload, or by a link, is at the evening too.
connection.on("table", ({ table, seat, evening: place }) => {
  if (seat !== null || !place || table !== watched.value?.table || followed.value) return;
  watched.value = { table, onBack: showEvening };
  follow(place.evening);
});

// The way between two screens leads through home, so this looks at where it ends.
effect(() => {
  if (WITHIN.includes(screen.value)) return;
  queueMicrotask(() => WITHIN.includes(screen.value) || follow(null));
});

connection.onResync(look);
