// How the game's moments feel in the hand and, if the user wants it, how they sound.

import { type Haptic, isInSight, vibrate } from "../../telegram";
import { type Note, sound } from "./sound";

const run = (pitches: number[], step: number, length: number): Note[] =>
  pitches.map((pitch, place) => [pitch, place * step, length]);

const FEELINGS = {
  deal: ["soft", run([0, 0, 0, 0], 0.07, 0.06)],
  play: ["light", run([0], 0, 0.08)],
  take: ["medium", [[0, 0, 0.22], ...run([523, 659], 0.07, 0.18)]],
  turn: ["soft", run([784], 0, 0.25)],
  win: ["success", run([523, 659, 784, 1047], 0.11, 0.4)],
  lose: ["warning", run([392, 330, 262], 0.16, 0.4)],
  burn: ["heavy", [[0, 0, 0.6], ...run([196, 294, 392], 0.06, 0.45)]],
  call: ["success", run([659, 880], 0.12, 0.3)],
  refused: ["error", run([196, 196], 0.11, 0.09)],
} satisfies Record<string, [Haptic, Note[]]>;

export function feel(event: keyof typeof FEELINGS): void {
  if (!isInSight()) return;
  const [haptic, notes] = FEELINGS[event];
  vibrate(haptic);
  sound(notes);
}
