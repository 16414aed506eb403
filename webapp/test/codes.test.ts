import assert from "node:assert/strict";
import { test } from "node:test";
import { readCode } from "../src/net/codes";

test("a code is read as people type or paste it", () => {
  for (const text of [
    " k7m2-qx9p\n",
    "K7M2 QX9P",
    "https://t.me/sedma_bot?startapp=K7M2QX9P",
    "http://localhost:8080/?table=K7M2QX9P",
  ]) {
    assert.equal(readCode(text), "K7M2QX9P");
  }
});
