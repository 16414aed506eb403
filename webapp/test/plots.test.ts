import assert from "node:assert/strict";
import { test } from "node:test";
import { average, type Bar, outlines, PLOTS, sumOf } from "../src/features/admin/counts/plots";

test("a day's rest stands on its part, and is never negative", () => {
  const day = {
    ...{ day: "2026-12-30", newcomers: 5, regulars: 9, came_back: 2 },
    ...{ with_people: 0, with_computers: 3, searches: 1, found: 2 },
  };
  const bars = [PLOTS.comebacks(day), PLOTS.searches(day)];
  assert.deepEqual(sumOf(bars), [4, 3]);
  assert.deepEqual(outlines(bars), [
    "M0.1 0h0.8v-2h-0.8zM1.1 0h0.8v-2h-0.8z",
    "M0.1 -2h0.8v-3h-0.8z",
  ]);
});

test("the average leaves out the days before the first player, and no later one", () => {
  assert.equal(average([0, 0, 6, 0, 3].map((players): Bar => [0, players])), 3);
});
