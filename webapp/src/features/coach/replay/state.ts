// The finished match that is open: which deal, from which seat, at which move, and its review.
import { batch, signal } from "@preact/signals";
import type { DealOfSeat, MatchId, ReplayAnswer, ReviewAnswer } from "../../../net/protocol";
import { connection } from "../../../net/server";
import { bookmark, showInAddress } from "../../../ui/navigation/address";
import { screen, show } from "../../../ui/navigation/screen";
import { notice } from "../../../ui/notice";
import { goHome } from "../../seat/state";

/** The server chooses a deal or a seat that is left out. */
type Place = { match: MatchId } & Partial<DealOfSeat>;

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

export function goTo(move: number): void {
  const last = (replay.value?.steps.length ?? 0) - 1;
  position.value = Math.max(OVERVIEW, Math.min(move, last));
}

export function askForWhatIsMissing(): void {
  if (screen.value !== "replay") return;
  trouble.value = null;
  if (wanted) {
    const { match, deal, seat } = wanted;
    connection.send({ type: "replay", match, deal, seat });
  } else if (replay.value && !progress.value?.review) {
    const { match, deal, seat } = replay.value;
    connection.send({ type: "review", match, deal, seat });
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

function isAbout(answer: DealOfSeat, asked: Place): boolean {
  const { match, deal = answer.deal, seat = answer.seat } = asked;
  return answer.match === match && answer.deal === deal && answer.seat === seat;
}

connection.on("replay", (answer) => {
  if (screen.value !== "replay" || !wanted || !isAbout(answer, wanted)) return;
  const { move } = wanted;
  wanted = null;
  batch(() => {
    replay.value = answer;
    progress.value = null;
    goTo(move);
  });
  keepOverReload(answer);
  askForWhatIsMissing();
});

connection.on("review", (answer) => {
  if (!replay.value || !isAbout(answer, replay.value) || progress.value?.review) return;
  progress.value = answer;
  trouble.value = null;
});

// A refusal does not name its request, so it is taken for that of whatever is awaited.
connection.on("error", ({ table, reason }) => {
  if (table || screen.value !== "replay") return;
  if (reason === "no_such_table" || (!replay.value && reason === "bad_message")) {
    trouble.value = "missing";
    replay.value = notice.value = null;
  } else if (!replay.value) {
    trouble.value = "replay";
  } else if (!progress.value?.review) {
    trouble.value = "review";
  }
});

connection.onResync(askForWhatIsMissing);
