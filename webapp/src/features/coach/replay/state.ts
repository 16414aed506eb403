// The finished match that is open: which deal, from which seat, and at which move.
import { batch, signal } from "@preact/signals";
import { type Failure, isFailure } from "../../../net/connection";
import type { DealOfSeat, ReplayAnswer } from "../../../net/protocol";
import { connection } from "../../../net/server";
import { bookmark, showInAddress } from "../../../ui/navigation/address";
import { screen, show } from "../../../ui/navigation/screen";
import { notice, notifyFailure } from "../../../ui/notice";
import { goHome } from "../../seat/state";

/** The server chooses a deal or a seat that is left out. */
type Place = { match: string; move: number } & Partial<DealOfSeat>;

const LINK_PREFIX = "replay-";
/** The position before the first step, where the deal's review is summed up. */
export const OVERVIEW = -1;
/** Where a review opens: the whole match, summed up. A match of one deal has only its overview. */
export const SUMMARY = -2;

/** The deal on the screen. It stays there until the next one has come. */
export const replay = signal<ReplayAnswer | null>(null);
export const position = signal(OVERVIEW);
/** What the server has refused: the match for good, or the deal for now. */
export const trouble = signal<"missing" | "replay" | null>(null);

/** The deal that was asked for and has not come, and the position at which it will open. */
let wanted: Place | null = null;
let wayBack = goHome;

/** Opens the replay that a start parameter names, and tells whether it named one. */
export function followReplayLink(parameter: string): boolean {
  if (!parameter.startsWith(LINK_PREFIX)) return false;
  const { deal, seat, move = SUMMARY } = bookmark;
  enter({ match: parameter.slice(LINK_PREFIX.length), deal, seat, move });
  return true;
}

/** Opens the replay of a finished table of one's own. */
export function openReplay(code: string, back: () => void): void {
  wayBack = back;
  enter({ match: code, move: SUMMARY });
}

export function returnToReplay({ match, deal, seat }: DealOfSeat, move: number): void {
  enter({ match, deal, seat, move });
}

export function leaveReplay(): void {
  batch(() => {
    goHome();
    wayBack();
  });
  wayBack = goHome;
}

/** Opens any deal of the match, from the same seat. */
export function openDeal(deal: number, move = OVERVIEW): void {
  if (!replay.value) return;
  const { match, seat } = replay.value;
  wanted = deal === replay.value.deal ? null : { match, deal, seat, move };
  if (wanted) askForDeal();
  else goTo(move);
}

/** Another seat sees the same position. */
export function takeSeat(seat: number): void {
  if (!replay.value) return;
  wanted = { match: replay.value.match, deal: replay.value.deal, seat, move: position.value };
  askForDeal();
}

export function reloadDeal(): void {
  if (replay.value && !wanted) takeSeat(replay.value.seat);
}

/** From a deal to the match's summary, and from there out of the review. */
export function goBack(): void {
  wanted = null;
  if (position.value === SUMMARY || replay.value?.scores.length === 1) leaveReplay();
  else position.value = SUMMARY;
}

export function goTo(move: number): void {
  const last = (replay.value?.steps.length ?? 0) - 1;
  position.value = Math.max(OVERVIEW, Math.min(move, last));
}

export function askForDeal(): void {
  if (screen.value !== "replay") return;
  trouble.value = null;
  if (wanted) loadDeal(wanted);
}

async function loadDeal(place: Place): Promise<void> {
  const { move, ...asked } = place;
  const answer = await connection.request({ type: "replay", ...asked });
  if (screen.value !== "replay" || wanted !== place) return;
  if (isFailure(answer)) return showFailure(answer);
  wanted = null;
  batch(() => {
    replay.value = answer;
    if (move === SUMMARY && answer.scores.length > 1) position.value = SUMMARY;
    else goTo(move);
  });
}

export function showFailure(failure: Failure): void {
  const { reason } = failure;
  if (reason === "no_such_table" || (!replay.value && reason === "bad_message")) {
    trouble.value = "missing";
    replay.value = null;
  } else if (reason !== "offline") {
    trouble.value = "replay";
    notifyFailure(failure);
  }
}

function enter(place: Place): void {
  wanted = place;
  batch(() => {
    goHome();
    replay.value = notice.value = null;
    show("replay");
  });
  keepOverReload(place);
  askForDeal();
}

export function keepOverReload({ match, deal, seat, move }: Place): void {
  showInAddress(LINK_PREFIX + match, { deal, seat, move });
}

connection.onResync(askForDeal);
