export const setup = {
  match: "Match",
  players: "Players",
  playersHints: [
    "One against one.",
    "Whoever gets the red king plays against the other two.",
    "Two pairs. Partners sit opposite.",
  ],
  target: "Game points to win",
  houseRules: "House rules",
  turn: "Turning the round",
  turns: { answered: "Can be answered", final: "Wins at once" },
  turnHints: {
    answered: "When the leader turns the round, everyone plays another card.",
    final: "The leader who turns the round wins the trick on that card.",
  },
  burning: "Burning",
  burnings: { ends: "Ends the deal", bonus: "Bonus point", off: "Off" },
  burningHints: {
    ends: "Four of a kind, in a hand or in a row, ends the deal.",
    bonus:
      "Four of a kind in a row scores a game point and play goes on; in a hand it ends the deal.",
    off: "Four of a kind does nothing.",
  },
  clock: "Time for a move",
  noClock: "No limit",
  seconds: (count: number) => `${count} s`,
  clockHint: (seconds: number | null) =>
    seconds
      ? `After ${seconds} s the computer makes the move.`
      : "With no clock, a match may last for days.",
};
