import { signal } from "@preact/signals";

/** Whether the table on the screen is played at the fast pace. */
export const hurried = signal(false);

/** The length of a pause or a flight, at the table's pace. */
export function paced(usualMs: number): number {
  return hurried.value ? usualMs / 2 : usualMs;
}
