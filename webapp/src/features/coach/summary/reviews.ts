// The reviews of the open match's deals. They are asked for one at a time, and only while the match
// is on the screen, so a long match neither keeps other people waiting nor is reviewed for nobody.
import { computed, effect, signal, untracked } from "@preact/signals";
import { type Failure, isFailure } from "../../../net/connection";
import type { DealOfSeat, ReviewAnswer } from "../../../net/protocol";
import { connection } from "../../../net/server";
import { screen } from "../../../ui/navigation/screen";
import { replay, showFailure } from "../replay/state";
import { nextToReview, type Reviews } from "./mistakes";

/** The allowance of reviews grows by one in this time. */
const ALLOWANCE_MS = 20_000;

/** Of every seat of one match, so that coming back from a new try asks for nothing. */
const heard = signal<ReviewAnswer[]>([]);
const refused = signal<{ name: string; resting: boolean } | null>(null);
let retry: ReturnType<typeof setTimeout> | undefined;

/** For the seat on the screen. */
export const reviews = computed<Reviews>(() => {
  const { match = "", seat = 0, scores = [] } = replay.value ?? {};
  return scores.map((_, deal) => find(nameOf({ match, deal, seat })));
});

const next = computed<DealOfSeat | null>(() => {
  if (screen.value !== "replay" || !replay.value) return null;
  const { match, seat } = replay.value;
  const deal = nextToReview(reviews.value, replay.value.deal);
  return deal === undefined ? null : { match, deal, seat };
});

/** A name, so that it changes only when another review is wanted. */
const awaited = computed(() => (next.value ? nameOf(next.value) : ""));

/** Set if the server has refused the review that is next. One that is `resting` goes on by itself. */
export const stalled = computed(() =>
  refused.value?.name === awaited.value ? refused.value : null,
);

export function askAgain(): void {
  refused.value = null;
  ask();
}

async function ask(): Promise<void> {
  clearTimeout(retry);
  const wanted = next.value;
  if (!wanted) return;
  const answer = await connection.request({ type: "review", ...wanted });
  if (isFailure(answer)) fail(wanted, answer);
}

function fail(review: DealOfSeat, failure: Failure): void {
  if (nameOf(review) !== awaited.value || failure.reason === "offline") return;
  const resting = failure.reason === "rate_limited";
  refused.value = { name: awaited.value, resting };
  if (failure.reason === "no_such_table") showFailure(failure);
  if (resting) retry = setTimeout(ask, ALLOWANCE_MS);
}

function nameOf({ match, deal, seat }: DealOfSeat): string {
  return `${match} ${deal} ${seat}`;
}

function find(name: string): ReviewAnswer | undefined {
  return heard.value.find((answer) => nameOf(answer) === name);
}

// After its first answer, a review goes on by itself until it is done or has failed.
connection.on("review", (part) => {
  const earlier = find(nameOf(part));
  if (part.match !== replay.value?.match || earlier?.review) return;
  if (refused.value?.name === nameOf(part)) refused.value = null;
  heard.value = [...heard.value.filter((one) => one.match === part.match && one !== earlier), part];
});

connection.on("error", (news) => {
  if (!news.review) return;
  const [match, deal, seat] = news.review;
  fail({ match, deal, seat }, news);
});

connection.onResync(askAgain);

effect(() => {
  if (awaited.value) untracked(askAgain);
});
