import assert from "node:assert/strict";
import { test } from "node:test";
import { describe } from "../src/reporter/report";

const PAGE = "https://sedma.example/?table=K7M2QX9P#tgWebAppData=user%3DJana%26hash%3Dab12";
const SCRIPT = "https://sedma.example/assets/chunk-AB12CD34.js";

function error(message: string, stack = ""): Error {
  return Object.assign(new TypeError(message), { stack });
}

test("a message keeps the browser's words, and loses whatever they quote", () => {
  for (const [message, kept] of [
    [
      "Cannot read properties of undefined (reading 'Jana')",
      "Cannot read properties of undefined reading …",
    ],
    ["null is not an object (evaluating 'e.seats[t]')", "null is not an object evaluating …"],
    ["e.at is not a function", "… is not a function"],
    [
      `Unexpected token 'J', "Jana Nová"... is not valid JSON`,
      "Unexpected token … is not valid JSON",
    ],
    [`jana Žofie 7h As K7M2QX9P ${PAGE}`, "…"],
    ["bac\u212a to\nto\u212aen", "… to …"],
  ] as const)
    assert.equal(describe(error(message)).message, kept);
});

test("places are those in our scripts, from either form of a stack", () => {
  const chrome = `TypeError: x\n    at go (${SCRIPT}:1:20)\n    at ${PAGE}:3:4\n    at ${SCRIPT}:2:7`;
  const safari = `go@${SCRIPT}:1:20\nmap@[native code]\n@${SCRIPT}:2:7`;
  for (const stack of [chrome, safari])
    assert.deepEqual(describe(error("", stack), `${PAGE}:1:1`).places, [
      "chunk-AB12CD34.js:1:20",
      "chunk-AB12CD34.js:2:7",
    ]);
  assert.deepEqual(describe(error(""), `${SCRIPT}:1:5`).places, ["chunk-AB12CD34.js:1:5"]);
});

test("what is no error tells nothing of itself", () => {
  for (const thrown of ["Jana", { name: "Jana", message: "null" }, undefined])
    assert.deepEqual(describe(thrown, `${PAGE}:1:1`), { kind: "", message: "", places: [] });
  assert.equal(describe(Object.assign(error(""), { name: "Jana" })).kind, "Error");
});

test("a huge error makes a small report", () => {
  const { message, places } = describe(error("null ".repeat(1e5), `${SCRIPT}:1:1\n`.repeat(500)));
  assert.deepEqual([message.length, places.length], [200, 8]);
});
