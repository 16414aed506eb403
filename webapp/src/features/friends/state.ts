// The host's choices for a friends' table.
import { signal } from "@preact/signals";
import type { NewTable, Setup, Size } from "../../net/protocol";
import { ask, createTable } from "../seat/state";

// The next table starts from the last one's choices.
let usual: NewTable = {
  players: 2,
  rules: { target: 10, turn: "answered", burning: "ends" },
  clock: null,
};

/** Choices still on their way, so that a quick second tap builds on the first. */
export const unconfirmed = signal<Setup | null>(null);

export function openFriendsTable(): void {
  unconfirmed.value = null;
  createTable({ ...usual, resume: true });
}

export async function configure({ players, rules, clock }: Setup): Promise<void> {
  const setup = { players: players as Size, rules, clock };
  unconfirmed.value = setup;
  if (await ask({ type: "configure", ...setup })) usual = setup;
  if (unconfirmed.value === setup) unconfirmed.value = null;
}
