export const adminCounts = {
  title: "Day by day",
  hint: "Players, matches, who comes back, and searches",
  period: "Days shown",
  titles: {
    players: "Players",
    matches: "Matches",
    comebacks: "Newcomers who came back",
    searches: "Quick match searches",
  },
  lower: {
    players: "here before",
    matches: "between people",
    comebacks: "back within a week",
    searches: "found a person",
  },
  upper: {
    players: "new",
    matches: "against computers",
    comebacks: "the others",
    searches: "the others",
  },
  average: (players: string, newcomers: string) =>
    `On average ${players} a day. Newcomers in all: ${newcomers}.`,
  shares: {
    matches: (share: string, all: string) => `${all} in all, ${share} between people.`,
    comebacks: (share: string, all: string) => `So far ${share} of ${all}.`,
    searches: (share: string, all: string) => `${all} in all, ${share} found a person.`,
  },
  nothing: "None counted in these days.",
  today: "Today so far",
  earlier: "The day before",
  later: "The day after",
  prague: "Tap a bar for its day's figures. A day ends at midnight in Prague.",
};
