import assert from "node:assert/strict";
import { test } from "node:test";
import { ALL_CHAPTERS, type Chapter, chaptersAt } from "../src/features/learn/chapters";
import PICTURED from "../src/features/learn/pictured.json";
import { rules as taught } from "../src/i18n/en/lazy/learn";
import type { Deal, Rules, View } from "../src/net/protocol";
import { Presenter } from "../src/table/presenter";
import { describeHouseRules, describePass, describeTurn } from "../src/table/prompt";

function table(players: number, own: Partial<Rules> = {}, view: Partial<View> = {}): View {
  const rules = { target: 10, turn: "answered", burning: "ends", ...own };
  return { players, rules, seat: 0, ...view } as View;
}

const TABLES = [2, 3, 4].flatMap((players) =>
  (["answered", "always", "final"] as const).flatMap((turn) =>
    (["ends", "bonus", "off"] as const).flatMap((burning) => [
      table(players, { turn, burning }),
      table(players, { turn, burning, three: "alone" }),
    ]),
  ),
);

const textOf = (chapters: Chapter[]) =>
  chapters.flatMap(([section]) => taught.sections[section]).join(" ");

test("a table's Rules state each rule that it plays by, and none that it does not", () => {
  for (const view of TABLES) {
    const { turn, burning, three } = view.rules;
    const claims = {
      "whoever holds the trick": turn === "always",
      "wins the trick at once": turn === "final",
      "everyone adds another card": turn !== "final",
      "you may burn": burning !== "off",
      "the deal ends and the fourth scores": burning === "ends",
      "the deal goes on": burning === "bonus",
      "plays alone against the other two": view.players === 3 && three !== "alone",
      "With 30 points each, nobody scores": view.players === 3 && three === "alone",
      "partners sit opposite": view.players === 4,
    };
    const text = textOf(chaptersAt(view));
    const made = Object.keys(claims).map((claim) => [claim, text.includes(claim)]);
    assert.deepEqual(Object.fromEntries(made), claims, JSON.stringify(view));
  }
});

test("a table's Rules picture only tricks that end so at that table", () => {
  for (const view of TABLES) {
    const rules = { three: "red_king", ...view.rules };
    for (const name of chaptersAt(view).flatMap(([, ...pictures]) => pictures)) {
      const trick = PICTURED[name];
      for (const [rule, values] of Object.entries("under" in trick ? trick.under : {})) {
        assert.ok(
          values.includes(String(rules[rule as keyof Rules])),
          `${name} at ${JSON.stringify(view)}`,
        );
      }
    }
  }
});

test("the Rules at home picture every trick", () => {
  const shown = ALL_CHAPTERS.flatMap(([, ...pictures]) => pictures);
  assert.deepEqual(shown.sort(), Object.keys(PICTURED).sort());
});

test("a table names the rules in which it differs, and the rule for three only with three", () => {
  assert.equal(describeHouseRules(table(3)), "");
  assert.equal(describeHouseRules(table(4, { three: "alone" })), "");
  assert.equal(
    describeHouseRules(table(3, { three: "alone", turn: "always", burning: "off" })),
    "House rules: each plays alone, the leader may always turn, no burning",
  );
  assert.equal(
    describeHouseRules(table(2, { turn: "final", burning: "bonus" })),
    "House rules: turning wins at once, four in a row is a bonus",
  );
});

test("a leader's choice is worded by who holds the trick", () => {
  const view = table(4, { turn: "always" }, { legal: ["7h", "pass"] });
  const asked = (holder: number) => {
    const deal = { to_move: 0, deciding: true, side: [0, 2], trick: { holder } } as Deal;
    return [describeTurn(view, deal), describePass(view, deal)];
  };
  assert.deepEqual(asked(0), ["Turn the round, or take the trick", "Take the trick"]);
  assert.deepEqual(asked(1), ["Take it to turn the round, or let it go", "Let it go"]);
  assert.equal(asked(2)[1], "Leave to partner");
});

test("the king of hearts is no event where each plays alone", () => {
  const announced = (own: Partial<Rules>) => {
    const presenter = new Presenter();
    presenter.push(table(3, own, { hand: ["Kh"], phase: "playing" }));
    return presenter.frame.value?.king;
  };
  assert.deepEqual([announced({}), announced({ three: "alone" })], ["held", null]);
});
