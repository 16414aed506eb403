export const quick = {
  title: "Quick match",
  opponents: "Opponents",
  anyone: "Start soon",
  peopleOnly: "Wait for people",
  anyoneHint: "After 10 seconds, computers take the empty seats.",
  peopleOnlyHint: "No computers, however long it takes.",
  about: "A short match with a clock. It changes your rating when every player is a person.",
  find: "Find a match",
  searching: "Looking for players…",
  tableFor: (players: number) => `A table for ${players}`,
  computersIn: (seconds: number) => `Computers take the empty seats in ${seconds} s.`,
};
