// The choices for playing with computers, which this device remembers, and the player's step.
import { computed, signal } from "@preact/signals";
import { t } from "../../i18n";
import { isFailure } from "../../net/connection";
import type { LadderAnswer, Level, TableSummary } from "../../net/protocol";
import { connection } from "../../net/server";
import { isComputer } from "../../table/seating";
import { preference } from "../../ui/device/preferences";
import { SIZES } from "../seat/PlayersChoice";
import { createTable, latest } from "../seat/state";

export const LEVELS: readonly Level[] = ["easy", "normal", "hard"];
export const OPPONENTS = ["ladder", "level"] as const;
type Opponent = (typeof OPPONENTS)[number];

const storedOpponent = preference<string>("computerOpponent", "");
const storedLevel = preference<string>("computerLevel", "");
const storedSize = preference("computerPlayers", 2);

/** Whoever chose a level in a release with no ladder keeps it. */
export const opponent = computed<Opponent>(
  () =>
    OPPONENTS.find((each) => each === storedOpponent.value) ??
    (storedLevel.value ? "level" : "ladder"),
);
export const level = computed(() => LEVELS.find((each) => each === storedLevel.value) ?? "normal");
export const size = computed(() => SIZES.find((each) => each === storedSize.value) ?? 2);
/** Null until the server has told it. */
export const standing = signal<LadderAnswer | null>(null);

export function chooseOpponent(chosen: Opponent): void {
  storedOpponent.value = chosen;
}

export function chooseLevel(chosen: Level): void {
  // A level picked in a waiting room must not take the player off the ladder.
  chooseOpponent(opponent.value);
  storedLevel.value = chosen;
}

export function chooseSize(players: number): void {
  storedSize.value = players;
}

export async function refreshLadder(): Promise<void> {
  if (!connection.online.value) return;
  const answer = await connection.request({ type: "ladder" });
  if (!isFailure(answer)) standing.value = answer;
}

/** The line under "Play the computer". */
export function computerInShort(open: TableSummary[]): string {
  const text = t().computer;
  const now = standing.value;
  if (opponent.value === "level") {
    const more = open.some(isChosenGame) ? t().home.unfinished : text.players(size.value);
    return `${text.levels[level.value]} · ${more}`;
  }
  if (!now) return text.opponents.ladder;
  const players = size.value;
  // A phone has room for two facts. The sheet shows them all.
  if (now.under_way) return `${text.stepOf(now.step, now.steps)} · ${t().home.unfinished}`;
  if (players > 2) return `${text.stepOf(now.step, now.steps)} · ${text.players(players)}`;
  return describeStanding(now);
}

function isChosenGame({ kind, seats }: TableSummary): boolean {
  const chosen = seats.filter((seat) => isComputer(seat) && seat?.computer === level.value);
  return kind === "friends" && seats.length === size.value && chosen.length === size.value - 1;
}

export function describeStanding({ step, steps, best }: LadderAnswer): string {
  const text = t().computer;
  return `${text.stepOf(step, steps)} · ${text.best(best)}`;
}

export function playComputer(): void {
  const players = size.value;
  if (opponent.value === "ladder") {
    createTable({ type: "climb", players });
  } else {
    const computers = Array.from({ length: players - 1 }, () => level.value);
    createTable({ players, rules: { target: 3 }, computers, resume: true });
  }
}

// A match may move the step, and the home screen must not show the old one while it asks again.
latest.subscribe((view) => {
  if (view?.ladder) standing.value = null;
});

connection.on("forgotten", () => {
  standing.value = null;
});
