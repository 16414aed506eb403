import assert from "node:assert/strict";
import { test } from "node:test";
import { whyItEnded } from "../src/features/profile/ending";
import { plot } from "../src/features/profile/plot";
import type { PastMatch } from "../src/net/protocol";

function why(changes: Partial<PastMatch>): string {
  const score = changes.score ?? [3, 0];
  const names = ["Jana", "Petr", "Zuzana", "Ondřej"].slice(0, score.length);
  const seats = names.map((name) => ({ name, computer: null, person: name }));
  const usual = { seat: 0, seats, score, won: true, ending: "played", resigned: [], absent: [] };
  return whyItEnded({ ...usual, ...changes } as PastMatch).replace(/[\u2068\u2069]/g, "");
}

test("a match that everyone played out needs no reason", () => {
  assert.equal(why({}), "");
  assert.equal(why({ score: [1, 3], won: false }), "");
});

test("the history says who resigned, and whose seat the computer finished", () => {
  assert.equal(why({ won: false, ending: "resigned", resigned: [0] }), "You resigned.");
  assert.equal(why({ score: [0, 0], ending: "resigned", resigned: [1] }), "Petr resigned.");
  assert.match(why({ won: false, absent: [0] }), /^The computer finished the match for you/);
  assert.match(why({ won: false, ending: "deserted", absent: [0, 1] }), /^Nobody came back/);
  assert.equal(
    why({ score: [2, 3, 2, 3], resigned: [1], absent: [3] }),
    "Petr resigned. The computer finished for Ondřej.",
  );
});

test("an older row, which does not say who left, explains a result that goes against its score", () => {
  const older = { resigned: null, absent: null };
  assert.equal(why(older), "");
  assert.equal(why({ ...older, won: false, ending: "resigned" }), "You resigned.");
  assert.equal(why({ ...older, ending: "resigned" }), "It ended by a resignation.");
  assert.match(why({ ...older, won: false }), /^You left before the end/);
  assert.match(why({ ...older, won: false, score: [3, 1, 3, 1] }), /^You left before the end/);
  assert.match(why({ ...older, score: [0, 3] }), /an opponent left/);
});

test("the rating graph spans its square, and a flat rating runs through the middle", () => {
  const { low, high, points } = plot([1500, 1540, 1460]);
  assert.deepEqual([low, high, points.join(" ")], [1460, 1540, "0,50 50,0 100,100"]);
  assert.equal(plot([1500, 1500]).points.join(" "), "0,50 100,50");
});
