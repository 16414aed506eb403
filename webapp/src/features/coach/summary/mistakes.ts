// A seat's mistakes over a whole match.
import type { Decision, ReviewAnswer } from "../../../net/protocol";

const COSTLIEST = 3;

export type PlacedDecision = Decision & { deal: number };

/** By deal. One that has not been asked for yet has none. */
export type Reviews = (ReviewAnswer | undefined)[];

export function decisionsIn(reviews: Reviews): PlacedDecision[] {
  return reviews.flatMap(
    (answer, deal) => answer?.review?.decisions.map((each) => ({ ...each, deal })) ?? [],
  );
}

/** The costliest first, and of equals the earliest. */
export function costliestIn(reviews: Reviews): PlacedDecision[] {
  return decisionsIn(reviews)
    .filter(({ mistake }) => mistake)
    .sort((one, other) => other.loss - one.loss)
    .slice(0, COSTLIEST);
}

/** The deal to ask for next: the one on the screen, and then the others in their order. */
export function nextToReview(reviews: Reviews, shown: number): number | undefined {
  return [shown, ...reviews.keys()].find((deal) => !reviews[deal]?.review);
}
