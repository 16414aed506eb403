import assert from "node:assert/strict";
import { test } from "node:test";
import { signal } from "@preact/signals";
import { Hinter, LINGER_MS } from "../src/features/learn/hinter";
import { occasions } from "../src/features/learn/occasions";
import type { CardCode, Deal, Rules, View } from "../src/net/protocol";
import type { Frame } from "../src/table/presenter";

let version = 0;

/** Seat 0 on turn, after these cards. The last one played holds the trick. */
function frame(
  cards: CardCode[],
  deal: Partial<Deal> = {},
  view: Partial<View> = {},
  rules: Partial<Rules> = {},
): Frame {
  const plays = cards.map((card) => ({ seat: 1, card }));
  const points = 10 * cards.filter((card) => /[TA]/.test(card)).length;
  const trick = cards.length > 0 ? { plays, holder: 1, points } : null;
  const hand = ["9h", "7l", "Kb", "Ua"];
  const whole = {
    table: "K7M2QX9P",
    version: ++version,
    phase: "playing",
    seat: 0,
    players: 2,
    hand,
    legal: hand,
    rules: { turn: "answered", burning: "ends", ...rules },
    deal: { trick, takers: [], side: [0], solo: null, talon: 8, result: null, ...deal },
    ...view,
  };
  return { view: whole as View, moment: "card", burn: null };
}

const forcedPass = () => frame(["8h", "8b"], { deciding: true }, { legal: ["pass"] });

test("an ordinary turn explains what the hand can do", () => {
  assert.deepEqual(occasions(frame([])), ["lead"]);
  assert.deepEqual(occasions(frame(["9b"], { takers: ["9h", "7l"] })), ["take", "seven"]);
  assert.deepEqual(occasions(frame(["Ab"], { takers: ["7l"] })), ["seven", "points"]);
  assert.deepEqual(occasions(frame(["8b"], { talon: 0 })), ["discard", "lastTrick"]);
  assert.deepEqual(occasions(frame(["8b"], {}, { legal: [] })), []);
});

test("nobody is urged to take from a partner", () => {
  const held = frame(["9b"], { takers: ["9h", "7l"], side: [0, 1] }, { players: 4 });
  assert.deepEqual(occasions(held), ["partner"]);
});

test("turning the round is explained by the table's house rule", () => {
  const deciding = (turn: Rules["turn"]) =>
    occasions(frame(["8h", "8b"], { deciding: true }, { legal: ["7l", "pass"] }, { turn }));
  assert.deepEqual(deciding("answered"), ["turnAnswered"]);
  assert.deepEqual(deciding("final"), ["turnFinal"]);
  assert.deepEqual(deciding("always"), ["turnAnswered"]);
  const trick = { plays: [], holder: 0, points: 0 };
  const holding = frame(
    [],
    { deciding: true, trick },
    { legal: ["7l", "pass"] },
    { turn: "always" },
  );
  assert.deepEqual(occasions(holding), ["turnAlways"]);
  assert.deepEqual(occasions(forcedPass()), ["forcedPass"]);
});

test("a burn in a trick is explained by the table's house rule, to whoever can make it", () => {
  const burns = (cards: CardCode[], burning: Rules["burning"]) =>
    occasions(frame(cards, {}, {}, { burning })).filter((hint) => hint.startsWith("burn"));
  assert.deepEqual(burns(["9b", "9l", "9a"], "ends"), ["burnEnds"]);
  assert.deepEqual(burns(["9b", "9l", "9a"], "bonus"), ["burnBonus"]);
  assert.deepEqual(burns(["9b", "9l", "9a"], "off"), []);
  assert.deepEqual(burns(["9b", "7b", "9a"], "ends"), []);
  assert.deepEqual(burns(["8b", "8l", "8a"], "ends"), []);
});

test("a burn is explained when it is offered and when another seat makes it", () => {
  const burnt = (from_hand: boolean) =>
    occasions({ ...frame([], {}, { legal: [] }), burn: { seat: 1, cards: [], from_hand } });
  assert.deepEqual(occasions(frame([], {}, { legal: ["9h", "burn"] })), ["handBurn", "lead"]);
  assert.deepEqual(burnt(true), ["handBurn"]);
  assert.deepEqual(burnt(false), ["burnEnds"]);
});

test("the red king is explained as far as the seat knows of it", () => {
  const knowing = (solo: number | null) => occasions(frame([], { solo }, { players: 3 }));
  assert.deepEqual(knowing(null), ["lead", "kingHidden"]);
  assert.deepEqual(knowing(0), ["kingOwn", "lead"]);
  assert.deepEqual(knowing(2), ["kingShown", "lead"]);
  assert.deepEqual(occasions(frame([], {}, { players: 3 }, { three: "alone" })), ["lead", "alone"]);
});

test("a hint stays for its position and never comes again", () => {
  const seen = signal(["take"]);
  const hinter = new Hinter(seen);
  const turn = () => frame(["9b", "Ab"], { takers: ["9h", "7l"] });
  const first = turn();
  const shown = [first, { ...first }, turn(), turn()].map((next) => {
    hinter.follow(next);
    return hinter.hint.value;
  });
  assert.deepEqual(shown, ["seven", "seven", "points", null]);
  assert.deepEqual(seen.value, ["take", "seven", "points"]);
});

test("the hint on a forced pass outlasts the pass, and uses up no other", ({ mock }) => {
  mock.timers.enable({ apis: ["setTimeout"] });
  const hinter = new Hinter(signal([]));
  hinter.follow(forcedPass());
  hinter.follow(frame([]));
  assert.equal(hinter.hint.value, "forcedPass");
  mock.timers.tick(LINGER_MS);
  assert.equal(hinter.hint.value, null);
  hinter.follow(frame([]));
  assert.equal(hinter.hint.value, "lead");
});

test("a hint on the red king ends with its deal", () => {
  const hinter = new Hinter(signal([]));
  hinter.follow(frame([], { solo: 0 }, { players: 3 }));
  assert.equal(hinter.hint.value, "kingOwn");
  const result: Deal["result"] = { reason: "more_points", winners: [0], game_points: [1, 0, 0] };
  hinter.follow(frame([], { solo: 0, result }, { players: 3, legal: [] }));
  assert.equal(hinter.hint.value, null);
});
