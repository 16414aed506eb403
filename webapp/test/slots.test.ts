import assert from "node:assert/strict";
import { test } from "node:test";
import { fillSlots } from "../src/table/hand/slots";

test("held cards keep their slots and drawn cards fill the gaps", () => {
  const afterPlay = fillSlots(["7h", "8h", "9h", "Th"], ["8h", "Th"]);
  assert.deepEqual(afterPlay, [null, "8h", null, "Th"]);
  assert.deepEqual(fillSlots(afterPlay, ["8h", "Th", "Ka"]), ["Ka", "8h", null, "Th"]);
});
