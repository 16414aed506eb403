/** Opens the replay that a start parameter names, and tells whether it named one. */
export function followReplayLink(_: string): boolean {
  return false;
}

/** Opens the replay of a finished table of one's own. */
export function openReplay(_: string): void {}
