import assert from "node:assert/strict";
import { test } from "node:test";
import { CARD_RATIO, layOut } from "../src/table/felt/layout";

test("full piles stay on the felt and off each other, at every size", () => {
  for (const players of [2, 3, 4]) {
    for (let width = 280; width <= 680; width += 20) {
      for (let height = 240; height <= 600; height += 20) {
        const { card, piles } = layOut(players, width, height);
        if (players === 3) delete piles.top;
        const boxes = Object.values(piles).map(({ x, y, step }) => {
          const [across, down] = [(card + 3 * step.x) / 2, (card * CARD_RATIO + 3 * step.y) / 2];
          return { left: x - across, right: x + across, top: y - down, bottom: y + down };
        });
        const size = `${players} players on ${width}x${height}`;
        for (const a of boxes) {
          assert.ok(a.left >= 0 && a.right <= width && a.top >= 0 && a.bottom <= height, size);
          const touched = boxes.filter(
            (b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom,
          );
          assert.deepEqual(touched, [a], size);
        }
      }
    }
  }
});
