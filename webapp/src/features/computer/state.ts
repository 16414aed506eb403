// The choices for playing with computers, which this device remembers.
import { computed } from "@preact/signals";
import type { Level } from "../../net/protocol";
import { preference } from "../../ui/device/preferences";
import { SIZES } from "../seat/PlayersChoice";
import { createTable } from "../seat/state";

export const LEVELS: readonly Level[] = ["easy", "normal", "hard"];

const storedLevel = preference<string>("computerLevel", "normal");
const storedSize = preference("computerPlayers", 2);

export const level = computed(() => LEVELS.find((each) => each === storedLevel.value) ?? "normal");
export const size = computed(() => SIZES.find((each) => each === storedSize.value) ?? 2);

export function chooseLevel(chosen: Level): void {
  storedLevel.value = chosen;
}

export function chooseSize(players: number): void {
  storedSize.value = players;
}

export function playComputer(): void {
  const computers = Array.from({ length: size.value - 1 }, () => level.value);
  createTable({ players: size.value, rules: { target: 3 }, computers });
}
