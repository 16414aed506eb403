import type { Frame } from "../table/presenter";

/** The line that teaches the rule which this frame shows for the first time. */
export function useHint(_frame: Frame): string | null {
  return null;
}
