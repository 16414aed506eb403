import assert from "node:assert/strict";
import { test } from "node:test";
import { marginsOf } from "../src/features/coach/margins";
import { curveOf, levelAt, reachOf } from "../src/features/coach/replay/curve";
import { layOut } from "../src/features/coach/replay/layout";
import { costliestIn, nextToReview } from "../src/features/coach/summary/mistakes";
import type { Decision, ReviewAnswer } from "../src/net/protocol";
import { CARD_RATIO, FAN } from "../src/table/felt/layout";
import { places } from "../src/table/seating";

const decided = (move: number, expected: number, after: number) =>
  ({ move, expected, after }) as Decision;
const decisions = [decided(1, 0.2, -0.3), decided(2, -0.4, -0.4), decided(5, -1.2, -1.5)];

test("the graph passes through each decision and ends at the real result", () => {
  const curve = curveOf({ decisions, costliest: [], outcome: 1 }, 8);
  const levels = Array.from({ length: 9 }, (_, step) => levelAt(curve, step));
  assert.deepEqual(levels, [undefined, 0.2, -0.4, -0.4, -0.4, -1.2, -1.5, -1.5, 1]);
  assert.equal(reachOf(curve), 2);
});

test("the graph of a deal that was cut short keeps its last estimate", () => {
  const curve = curveOf({ decisions, costliest: [], outcome: null }, 8);
  assert.deepEqual(curve[curve.length - 1], { step: 8, value: -1.5 });
  assert.equal(reachOf([]), 1);
});

test("a deal's margin is against the other side, whoever the partner was", () => {
  const ofThree = [
    [1, 1, 0],
    [1, 3, 0],
    [1, 4, 1],
    [5, 4, 1],
    [5, 4, 1],
  ];
  assert.deepEqual(marginsOf(ofThree, 0), [1, -2, -1, 4, 0]);
  assert.deepEqual(marginsOf(ofThree, 2), [-1, -2, 1, -4, 0]);
  assert.deepEqual(marginsOf([[1, 3, 1, 3]], 2), [-2]);
});

test("where each plays alone, a deal's margin is against the best of the others", () => {
  const ofSeats = (gains: number[]) => gains.flatMap((_, seat) => marginsOf([gains], seat));
  assert.deepEqual(ofSeats([1, 1, 0]), [1, 1, -1]);
  assert.deepEqual(ofSeats([0, 0, 0]), [0, 0, 0]);
  assert.deepEqual(ofSeats([1, 2, 0]), [-1, 1, -2]);
});

/** A loss below zero stands for one that is within the noise. */
function reviewed(...losses: number[]): ReviewAnswer {
  const decisions = losses.map((loss, move) => ({ move, loss: Math.abs(loss), mistake: loss > 0 }));
  return { review: { decisions } } as ReviewAnswer;
}

test("the costliest moves of nine deals are found whichever deal they are in", () => {
  const losses = [[0.44], [], [0.2, 2], [-2.5], [], [1.9], [2], [0.3], [0, 0, 2]];
  const costliest = costliestIn(losses.map((ofDeal) => reviewed(...ofDeal)));
  assert.deepEqual(
    costliest.map(({ deal, move }) => `${deal}:${move}`),
    ["2:1", "6:0", "8:2"],
  );
});

test("the deal on the screen is reviewed first, and then the others in order", () => {
  const begun = { review: null } as ReviewAnswer;
  assert.equal(nextToReview([reviewed(), begun, undefined], 2), 2);
  assert.equal(nextToReview([reviewed(), begun, reviewed()], 2), 1);
  assert.equal(nextToReview([reviewed(), reviewed()], 0), undefined);
});

const BOARDS = [
  [320, 300],
  [390, 480],
  [360, 320],
  [268, 320],
  [600, 900],
  [640, 680],
] as const;

test("full hands and the longest trick stay on the board and clear of each other", () => {
  for (const [width, height] of BOARDS) {
    for (const players of [2, 3, 4]) {
      const { card, hands, piles } = layOut(players, width, height);
      const boxes = places({ seat: 0, seats: Array(players).fill(null) }).flatMap(({ place }) => {
        const hand = hands[place];
        return [
          { ...hand, wide: hand.card + 3 * hand.step, tall: hand.card * CARD_RATIO },
          { ...piles[place], wide: card * (1 + FAN), tall: card * CARD_RATIO },
        ];
      });
      const where = `${players} players on ${width}x${height}`;
      assert.ok(card >= 30, where);
      for (const one of boxes) {
        assert.ok(Math.abs(one.x - width / 2) <= (width - one.wide) / 2, where);
        assert.ok(Math.abs(one.y - height / 2) <= (height - one.tall) / 2, where);
        const touching = boxes.filter(
          (other) =>
            Math.abs(one.x - other.x) < (one.wide + other.wide) / 2 &&
            Math.abs(one.y - other.y) < (one.tall + other.tall) / 2,
        );
        assert.deepEqual(touching, [one], where);
      }
    }
  }
});
