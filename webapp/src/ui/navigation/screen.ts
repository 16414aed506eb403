import { signal } from "@preact/signals";

export type Screen =
  | "home"
  | "quick"
  | "people"
  | "group"
  | "profile"
  | "privacy"
  | "leaderboard"
  | "lesson"
  | "rules"
  | "opening"
  | "table"
  | "spectate"
  | "replay"
  | "evening"
  | "admin"
  | "daily";

export const screen = signal<Screen>("home");

export function show(next: Screen): void {
  screen.value = next;
}
