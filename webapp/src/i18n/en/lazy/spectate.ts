export const spectate = {
  watching: "You are watching",
  noHands: "Spectators see nobody's hand.",
  pairs: (one: string, other: string) => `${one} against ${other}`,
  notBegun: "The match has not begun yet.",
  stop: "Stop watching",
  refusals: {
    no_spectators: "The host has closed this table to spectators.",
    too_many_spectators: "500 people already watch this table, and no more can.",
  },
};
