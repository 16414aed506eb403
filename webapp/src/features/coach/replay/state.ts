// The finished match that is open: which deal, from which seat, at which move, and its review.
import { batch, signal } from "@preact/signals";
import { type Failure, isFailure } from "../../../net/connection";
import type { DealOfSeat, ReplayAnswer, ReviewAnswer } from "../../../net/protocol";
import { connection } from "../../../net/server";
import { bookmark, showInAddress } from "../../../ui/navigation/address";
import { screen, show } from "../../../ui/navigation/screen";
import { notice, notifyFailure } from "../../../ui/notice";
import { goHome } from "../../seat/state";

/** The server chooses a deal or a seat that is left out. */
type Place = { match: string } & Partial<DealOfSeat>;

const LINK_PREFIX = "replay-";
/** The position before the first step, where the review is summed up. */
export const OVERVIEW = -1;

/** The deal on the screen. It stays there until the next one has come. */
export const replay = signal<ReplayAnswer | null>(null);
export const position = signal(OVERVIEW);
export const progress = signal<ReviewAnswer | null>(null);
/** What the server has refused: the match for good, the deal for now, or only its review. */
export const trouble = signal<"missing" | "replay" | "review" | null>(null);

/** The deal that was asked for and has not come, and the position at which it will open. */
let wanted: (Place & { move: number }) | null = null;
let wayBack = goHome;

/** Opens the replay that a start parameter names, and tells whether it named one. */
export function followReplayLink(parameter: string): boolean {
  if (!parameter.startsWith(LINK_PREFIX)) return false;
  enter({ match: parameter.slice(LINK_PREFIX.length), ...bookmark, move: OVERVIEW });
  return true;
}

/** Opens the replay of a finished table of one's own. */
export function openReplay(code: string, back: () => void): void {
  wayBack = back;
  enter({ match: code, move: OVERVIEW });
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

/** Another seat sees the same position, and another deal starts from its overview. */
export function switchTo(deal: number, seat: number): void {
  if (!replay.value) return;
  const move = deal === replay.value.deal ? position.value : OVERVIEW;
  wanted = { match: replay.value.match, deal, seat, move };
  askForWhatIsMissing();
}

export function reloadDeal(): void {
  if (replay.value && !wanted) switchTo(replay.value.deal, replay.value.seat);
}

export function goTo(move: number): void {
  const last = (replay.value?.steps.length ?? 0) - 1;
  position.value = Math.max(OVERVIEW, Math.min(move, last));
}

export function askForWhatIsMissing(): void {
  if (screen.value !== "replay") return;
  trouble.value = null;
  if (wanted) loadDeal(wanted);
  else if (replay.value && !progress.value?.review) loadReview(replay.value);
}

async function loadDeal(place: Place & { move: number }): Promise<void> {
  const { move, ...asked } = place;
  const answer = await connection.request({ type: "replay", ...asked });
  if (screen.value !== "replay" || wanted !== place) return;
  if (isFailure(answer)) return showFailure(answer, "replay");
  wanted = null;
  batch(() => {
    const { match, deal, seat } = replay.value ?? {};
    if (match !== answer.match || deal !== answer.deal || seat !== answer.seat)
      progress.value = null;
    replay.value = answer;
    goTo(move);
  });
  keepOverReload(answer);
  askForWhatIsMissing();
}

async function loadReview({ match, deal, seat }: DealOfSeat): Promise<void> {
  const answer = await connection.request({ type: "review", match, deal, seat });
  if (isFailure(answer) && awaitsReview(match, deal, seat)) showFailure(answer, "review");
}

function awaitsReview(match: string, deal: number, seat: number): boolean {
  const shown = screen.value === "replay" && !progress.value?.review ? replay.value : null;
  return shown?.match === match && shown.deal === deal && shown.seat === seat;
}

function showFailure(failure: Failure, part: "replay" | "review"): void {
  const { reason } = failure;
  if (reason === "no_such_table" || (!replay.value && reason === "bad_message")) {
    trouble.value = "missing";
    replay.value = null;
  } else if (reason !== "offline") {
    trouble.value = part;
    notifyFailure(failure);
  }
}

function enter(place: Place & { move: number }): void {
  wanted = place;
  batch(() => {
    goHome();
    replay.value = progress.value = notice.value = null;
    show("replay");
  });
  keepOverReload(place);
  askForWhatIsMissing();
}

function keepOverReload({ match, deal, seat }: Place): void {
  showInAddress(LINK_PREFIX + match, { deal, seat });
}

// After its first answer, a review goes on by itself until it is done or has failed.
connection.on("review", (part) => {
  if (!awaitsReview(part.match, part.deal, part.seat)) return;
  progress.value = part;
  trouble.value = null;
});

connection.on("error", (news) => {
  if (news.review && awaitsReview(...news.review)) showFailure(news, "review");
});

connection.onResync(askForWhatIsMissing);
