// The host's choices for a friends' table.
import { signal } from "@preact/signals";
import type { Setup } from "../../net/protocol";
import { connection } from "../../net/server";
import { ask, createTable } from "../seat/state";

// The next table starts from the last one's choices.
let usual: Setup = {
  players: 2,
  rules: { target: 10, turn: "answered", burning: "ends" },
  clock: null,
};

/** Choices still on their way, so that a quick second tap builds on the first. */
export const unconfirmed = signal<Setup | null>(null);

export function openFriendsTable(): void {
  unconfirmed.value = null;
  createTable(usual);
}

export function configure({ players, rules, clock }: Setup): void {
  const setup = { players, rules, clock };
  if (ask({ type: "configure", ...setup })) unconfirmed.value = setup;
}

function drop(): void {
  unconfirmed.value = null;
}

connection.on("table", ({ players, rules, clock }) => {
  const wanted = unconfirmed.value;
  if (wanted?.players !== players || wanted.clock !== clock) return;
  const names = Object.keys(rules) as (keyof typeof rules)[];
  if (names.some((name) => rules[name] !== wanted.rules[name])) return;
  usual = wanted;
  drop();
});
connection.on("error", drop);
connection.on("welcome", drop);
