// The one table that is open on the screen: getting to it, following it, and playing at it.
import { computed, signal } from "@preact/signals";
import { t } from "../../i18n";
import { readCode } from "../../net/codes";
import type { Move, NewTable, Refusal, TableRequest, View } from "../../net/protocol";
import { ASK_AGAIN_MS, connection, PASSING_TROUBLE } from "../../net/server";
import { Presenter } from "../../table/presenter";
import { feel } from "../../ui/device/feel";
import { showInAddress } from "../../ui/navigation/address";
import { screen } from "../../ui/navigation/screen";
import { notice, notify, notifyRefusal } from "../../ui/notice";

const SEAT_IS_GONE = ["no_such_table", "not_seated", "table_closed", "table_full"];

const presenter = new Presenter();
/** The code of the open table, or of the one asked for. Null while a new one is being made. */
let code: string | null = null;
/** A new table that was asked for before the connection was up. */
let unsent: NewTable | null = null;
/** Views of the table before this one may still be on their way. */
let previous: string | null = null;
/** What was asked of the open table that will take us from it. */
let parting: "leave" | "rematch" | null = null;
let askAgain: ReturnType<typeof setTimeout> | undefined;

export const frame = presenter.frame;
/** The newest view, which the screen may not show yet. */
export const latest = signal<View | null>(null);
export const sentMove = signal<Move | null>(null);

/** Whether newer views are waiting behind the one on the screen. */
export const behind = computed(() => frame.value?.view !== latest.value);

/** Moves are offered only on the newest view, and one at a time. */
export const legalMoves = computed(() =>
  connection.online.value && !behind.value && !sentMove.value ? (latest.value?.legal ?? []) : [],
);

export function createTable(setup: NewTable): void {
  open(null);
  if (!connection.send({ type: "create", ...setup })) unsent = setup;
}

export function joinTable(text: string): void {
  open(readCode(text));
  rejoin();
}

/** Sends a request about the open table, and tells whether it left. */
export function ask(request: TableRequest): boolean {
  return code !== null && connection.send({ ...request, table: code });
}

export function isOpen(table: string): boolean {
  return table === code;
}

export function play(move: Move): void {
  if (!latest.value || !legalMoves.value.includes(move)) return;
  if (!ask({ type: "move", version: latest.value.version, move })) return;
  sentMove.value = move;
  feel("play");
  presenter.skip();
}

export function skipPause(): void {
  presenter.skip();
}

/** Gives up the seat. The screen changes once the server agrees. */
export function leaveTable(): void {
  if (ask({ type: "leave" })) parting = "leave";
}

/** The result stays on the screen until the new table comes. */
export function rematch(): void {
  if (ask({ type: "rematch" })) parting = "rematch";
}

/** Keeps the seat. */
export function goHome(): void {
  close();
  screen.value = "home";
}

function open(wanted: string | null): void {
  close();
  code = wanted;
  showInAddress(code);
  notice.value = null;
  screen.value = "table";
}

function close(): void {
  if (latest.value) {
    previous = latest.value.table;
    connection.send({ type: "unwatch", table: previous });
  }
  code = unsent = parting = null;
  latest.value = sentMove.value = null;
  clearTimeout(askAgain);
  presenter.clear();
  showInAddress(null);
}

function rejoin(): void {
  ask({ type: "join" });
}

function isWanted(view: View): boolean {
  if (screen.value !== "table") return false;
  // The code of a new table is not known yet, and a typed one may be spelled another way.
  return view.table === code || (!latest.value && view.table !== previous);
}

function handleRefusal({ reason, table }: Refusal): void {
  const seated = latest.value !== null;
  if (table === previous && table !== code) return;
  if (screen.value !== "table") {
    if (!table) notifyRefusal(reason);
    return;
  }
  // The current view follows, and says it better.
  if (reason === "stale_version") return;

  if (sentMove.value) feel("refused");
  sentMove.value = parting = null;
  notifyRefusal(reason);
  if (code !== null && (seated ? PASSING_TROUBLE.includes(reason) : reason === "unavailable")) {
    clearTimeout(askAgain);
    askAgain = setTimeout(rejoin, ASK_AGAIN_MS);
  } else if (!seated || SEAT_IS_GONE.includes(reason)) {
    goHome();
  }
}

connection.on("table", (view) => {
  if (parting === "rematch" && view.table !== code) open(view.table);
  if (!isWanted(view)) {
    connection.send({ type: "unwatch", table: view.table });
    return;
  }
  if (view.table !== code) showInAddress(view.table);
  code = view.table;
  // A repeat of the view that a move answered does not mean that the move is lost.
  if (view.version !== latest.value?.version) sentMove.value = null;
  latest.value = view;
  presenter.push(view);
});

connection.on("left", ({ table }) => {
  if (table !== code) return;
  if (parting !== "leave") notify(t().waiting.freed);
  goHome();
});

connection.on("error", handleRefusal);

connection.on("welcome", () => {
  sentMove.value = parting = null;
  // The answer to `create` was lost. If the table was made, the home screen lists it.
  if (screen.value === "table" && code === null && !unsent) goHome();
});

connection.onResync(() => {
  if (unsent) connection.send({ type: "create", ...unsent });
  unsent = null;
  rejoin();
});
