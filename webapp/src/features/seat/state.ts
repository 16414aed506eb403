// The one table that is open on the screen: getting to it, following it, and playing at it.
import { computed, signal } from "@preact/signals";
import { t } from "../../i18n";
import { readCode } from "../../net/codes";
import { type Failure, isFailure } from "../../net/connection";
import type {
  Answer,
  ChallengeRequest,
  ClimbRequest,
  Move,
  NewTable,
  PublicView,
  Request,
  TableRequest,
  View,
} from "../../net/protocol";
import { ASK_AGAIN_MS, connection, PASSING_TROUBLE } from "../../net/server";
import { Presenter } from "../../table/presenter";
import { feel } from "../../ui/device/feel";
import { showInAddress } from "../../ui/navigation/address";
import { screen } from "../../ui/navigation/screen";
import { notice, notify, notifyFailure } from "../../ui/notice";

const SEAT_IS_GONE = ["no_such_table", "not_seated", "table_closed", "table_full"];

const presenter = new Presenter();
/** The code of the open table, or of the one asked for. Null while a new one is being made. */
let code: string | null = null;
/** Grows whenever a table is closed, so that a late answer changes nothing at the next one. */
let visit = 0;
/** A new table that was asked for before the connection was up. */
let unsent: NewTable | ClimbRequest | null = null;
/** Only the user's own wish takes a free seat, and only until it is granted. */
let wantsSeat = false;
/** How many tables are on their way, whose codes may not be known yet. */
let entering = 0;
let askAgain: ReturnType<typeof setTimeout> | undefined;

/** The table that is watched with no seat, and the way back from it. */
export const watched = signal<{ table: string; onBack(): void } | null>(null);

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

export function createTable(setup: NewTable | ClimbRequest): void {
  open(null);
  unsent = setup;
  if (connection.online.value) sync();
}

/** Takes a free seat, or resumes one's own. */
export function joinTable(text: string): void {
  open(codeIn(text));
  wantsSeat = true;
  sync();
}

/** Like `joinTable`, but the screen stays as it is unless the seat is granted. */
export async function moveToTable(table: string): Promise<Failure | null> {
  const during = visit;
  entering++;
  const view = await connection.request({ type: "join", table });
  if (during === visit) entering--;
  if (isFailure(view)) return view;
  if (!isOpen(view.table)) {
    open(view.table);
    follow(view);
  }
  return null;
}

/** Never takes a free seat: one that was lost meanwhile leads home. */
export function resumeTable(text: string): void {
  open(codeIn(text));
  sync();
}

/** Watches a full table. `onBack` also follows a refusal, and the host's closing it. */
export function watchTable(text: string, onBack: () => void = goHome): void {
  close();
  watched.value = { table: codeIn(text), onBack };
  screen.value = "spectate";
}

/** A request about the open table. Null after a failure, or if the user has moved on. */
export async function ask<Asked extends TableRequest>(request: Asked) {
  return code === null ? null : ((await send({ ...request, table: code })) as Answer<Asked> | null);
}

export function isOpen(table: string): boolean {
  return table === code;
}

export function play(move: Move): void {
  if (!latest.value || !legalMoves.value.includes(move)) return;
  ask({ type: "move", version: latest.value.version, move });
  sentMove.value = move;
  feel("play");
  presenter.skip();
}

export function skipPause(): void {
  presenter.skip();
}

/** Gives up the seat. The screen changes once the server agrees. */
export function leaveTable(): void {
  ask({ type: "leave" });
}

/** The result stays on the screen until the new table comes. */
export function rematch(): void {
  if (code) enter({ type: "rematch", table: code });
}

/** The screen stays as it is until the table comes, and after a refusal. */
export function challenge(person: ChallengeRequest["person"]): void {
  if (!entering) enter({ type: "challenge", person });
}

/** Keeps the seat. */
export function goHome(): void {
  close();
  screen.value = "home";
}

/** A damaged link is left for the server to refuse. */
function codeIn(text: string): string {
  return readCode(text) ?? text.slice(0, 32);
}

function open(wanted: string | null): void {
  close();
  code = wanted;
  showInAddress(code);
  notice.value = null;
  screen.value = "table";
}

function close(): void {
  if (latest.value) connection.request({ type: "unwatch", table: latest.value.table });
  visit++;
  code = unsent = null;
  wantsSeat = false;
  entering = 0;
  latest.value = sentMove.value = null;
  clearTimeout(askAgain);
  presenter.clear();
  showInAddress(null);
}

/** Asks for the table that the screen is meant to show. */
function sync(): void {
  if (unsent) enter({ type: "create", ...unsent });
  else if (code !== null) enter({ type: "join", table: code, resume: !wantsSeat });
  unsent = null;
}

/** The code of a new table is not known yet, and a typed one may be spelled another way. */
async function enter(
  request: Request & { type: "create" | "climb" | "join" | "rematch" | "challenge" },
): Promise<void> {
  const during = visit;
  entering++;
  const view = await send(request);
  if (during !== visit) return;
  entering--;
  if (view && !isOpen(view.table)) {
    open(view.table);
    follow(view);
  }
}

async function send<Asked extends Request>(request: Asked): Promise<Answer<Asked> | null> {
  const during = visit;
  const answer = await connection.request(request);
  if (during !== visit) return null;
  if (!isFailure(answer)) return answer;
  if (request.type === "challenge") notifyFailure(answer, t().people.refusals);
  else recover(answer, request.type === "move");
  return null;
}

function recover(failure: Failure, ofMove: boolean): void {
  const { reason } = failure;
  // The answer to `create` was lost. If the table was made, the home screen lists it.
  if (reason === "offline" && code === null) goHome();
  // The current view follows, at once or after the reconnect, and says it better.
  if (reason === "offline" || reason === "stale_version") return;

  // An offer was accepted, and its table waits for others.
  if (reason === "still_queued") {
    goHome();
    screen.value = "quick";
    return;
  }

  if (reason === "table_full" && code !== null && wantsSeat) {
    watchTable(code);
    return;
  }

  if (ofMove) {
    feel("refused");
    sentMove.value = null;
  }
  notifyFailure(failure);
  const seated = latest.value !== null;
  if (code !== null && (seated ? PASSING_TROUBLE.includes(reason) : reason === "unavailable")) {
    clearTimeout(askAgain);
    askAgain = setTimeout(sync, ASK_AGAIN_MS);
  } else if (!seated || SEAT_IS_GONE.includes(reason)) {
    goHome();
  }
}

function follow(view: View): void {
  wantsSeat = false;
  // A repeat of the view that a move answered does not mean that the move is lost.
  if (view.version !== latest.value?.version) sentMove.value = null;
  latest.value = view;
  presenter.push(view);
}

function isSeated(view: View | PublicView): view is View {
  return view.seat !== null;
}

connection.on("table", (view) => {
  if (!isSeated(view)) return;
  if (isOpen(view.table)) follow(view);
  else if (!entering) connection.request({ type: "unwatch", table: view.table });
});

connection.on("left", ({ table, cause }) => {
  if (!isOpen(table)) return;
  if (cause === "freed") notify(t().waiting.freed);
  goHome();
});

// The server has lost a table that this socket watches.
connection.on("error", (news) => news.table === code && recover(news, false));

connection.on("welcome", () => {
  sentMove.value = null;
});

connection.onResync(sync);
