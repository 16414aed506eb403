import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import type { Deal, View } from "../src/net/protocol";
import { hurried } from "../src/table/motion/tempo";
import { BACKLOG, HOLD_MS, LAG_MS, Presenter } from "../src/table/presenter";

let presenter: Presenter;

function view(version: number, deal: Partial<Deal> = {}): View {
  const whole = { number: 0, tricks: 0, burns: [], result: null, ...deal };
  return { version, phase: "playing", deal: whole } as View;
}

const shown = () => `${presenter.frame.value?.view.version} ${presenter.frame.value?.moment}`;

function wait(milliseconds: number): void {
  for (let passed = 0; passed < milliseconds; passed++) mock.timers.tick(1);
}

beforeEach(() => {
  mock.timers.enable({ apis: ["setTimeout", "Date"] });
  mock.method(performance, "now", () => Date.now());
  presenter = new Presenter();
  presenter.push(view(1));
});

afterEach(() => mock.reset());

test("a finished trick stays although the next lead has come", () => {
  presenter.push(view(2, { tricks: 1 }));
  presenter.push(view(3, { tricks: 1 }));
  wait(HOLD_MS.trick.full - 1);
  assert.equal(shown(), "2 trick");
  wait(1);
  assert.equal(shown(), "3 card");
});

test("a deal ends with its last trick and then its result, which the player may skip", () => {
  const result = { reason: "more_points" as const, winners: [0], game_points: [1, 0] };
  presenter.push(view(2, { tricks: 1, result }));
  presenter.push(view(3, { number: 1 }));
  assert.equal(shown(), "2 trick");
  wait(HOLD_MS.trick.full);
  assert.equal(shown(), "2 result");
  presenter.skip();
  assert.equal(shown(), "3 quiet");
});

test("a burst shows every trick and the screen catches up", () => {
  const since = new Map<string, number>();
  presenter.frame.subscribe(() => since.set(shown(), Date.now()));
  for (let version = 2; version <= 13; version++) {
    presenter.push(view(version, { tricks: Math.floor(version / 4) }));
  }
  wait(LAG_MS + 2 * HOLD_MS.trick.least);
  assert.equal(shown(), "13 card");
  for (const version of [4, 8, 12]) {
    const held = Number(since.get(`${version + 1} card`)) - Number(since.get(`${version} trick`));
    assert.ok(held >= HOLD_MS.trick.least);
  }
});

test("a repeated view replaces the old one and adds no pause", () => {
  const again = view(2, { tricks: 1 });
  presenter.push(view(2, { tricks: 1 }));
  presenter.push(again);
  assert.equal(presenter.frame.value?.view, again);
  assert.equal(shown(), "2 trick");
});

test("a lower version is the truth at once", () => {
  presenter.push(view(5, { tricks: 1 }));
  presenter.push(view(6, { tricks: 1 }));
  presenter.push(view(3));
  wait(LAG_MS);
  assert.equal(shown(), "3 quiet");
});

test("a backlog that nobody watched is dropped", () => {
  const last = BACKLOG + 4;
  for (let version = 2; version <= last; version++) {
    presenter.push(view(version, { tricks: version }));
  }
  assert.equal(shown(), `${last} quiet`);
});

test("a whole deal in one burst is hurried, and still shows every trick", () => {
  const tricks = new Set<number | undefined>();
  presenter.frame.subscribe((frame) => {
    if (frame?.moment === "trick") tricks.add(frame.view.deal?.tricks);
  });
  for (let version = 2; version <= 49; version++) {
    presenter.push(view(version, { tricks: Math.floor(version / 3) }));
  }
  wait(3 * LAG_MS);
  assert.equal(shown(), "49 card");
  assert.equal(tricks.size, 16);
});

test("fast play holds a trick for half as long", (context) => {
  hurried.value = true;
  context.after(() => {
    hurried.value = false;
  });
  presenter.push(view(2, { tricks: 1 }));
  presenter.push(view(3, { tricks: 1 }));
  wait(HOLD_MS.trick.full / 2 - 1);
  assert.equal(shown(), "2 trick");
  wait(1);
  assert.equal(shown(), "3 card");
});
