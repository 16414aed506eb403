import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { dropNotes, readNotes, writeNotes } from "../src/features/fair/notebook";
import { commitmentTo, fairShuffle } from "../src/features/fair/shuffle";
import { Witness } from "../src/features/fair/witness";
import type { TableRequest, View } from "../src/net/protocol";
import vectors from "./fair-vectors.json";

const promising = (commitment: string) => ({ commitment, deal: null }) as View;

function witnessWith(notes = {}) {
  const sent: TableRequest[] = [];
  const unanswered = async (question: TableRequest) => {
    sent.push(question);
    return null;
  };
  return { sent, witness: new Witness(notes, unanswered) };
}

test("the shuffle gives the vectors that the engine shares", () => {
  assert.ok(vectors.length > 0);
  for (const { deal, seed, salts, deck, leader, commitment } of vectors) {
    assert.deepEqual(fairShuffle(deal, seed, salts), {
      deck: deck.split(" "),
      firstLeader: leader,
    });
    assert.equal(commitmentTo(seed), commitment);
  }
});

test("a deal gets one salt, sent again only when its answer may be lost", async () => {
  const { sent, witness } = witnessWith();
  witness.see(promising("one"));
  witness.see(promising("one"));
  assert.equal(sent.length, 1);
  await setImmediate();
  witness.see(promising("one"));
  const reloaded = witnessWith(JSON.parse(JSON.stringify(witness.notes)));
  reloaded.witness.see(promising("one"));
  assert.deepEqual([sent[1], ...reloaded.sent], [sent[0], sent[0]]);

  const other = witnessWith();
  other.witness.see(promising("one"));
  assert.notDeepEqual(other.sent[0], sent[0]);
});

test("a second promise for the same deal gets no salt", () => {
  const { sent, witness } = witnessWith();
  witness.see(promising("one"));
  witness.see(promising("two"));
  assert.deepEqual([sent.length, witness.notes[0]?.commitment], [1, "one"]);
});

test("the notebook keeps the latest tables, forgets one owner, and survives damage", () => {
  let stored = "";
  const storage = {
    getItem: () => stored,
    setItem(_: string, value: string) {
      stored = value;
    },
  };
  Object.defineProperty(globalThis, "localStorage", { value: storage, configurable: true });
  for (const damage of ["{", "7", "[7]", '[["a 0",null]]', '[["a 0",{"0":null}]]']) {
    stored = damage;
    assert.deepEqual(readNotes("a 0"), {});
  }
  const notes = { 0: { salt: "s" } };
  for (let table = 0; table < 30; table++) writeNotes(`a ${table}`, notes);
  writeNotes("b 1", notes);
  assert.deepEqual([readNotes("a 0"), readNotes("a 1")], [{}, notes]);
  dropNotes("a ");
  assert.deepEqual([readNotes("a 1"), readNotes("b 1")], [{}, notes]);
});
