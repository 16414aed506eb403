import { plural } from "../counts";

export const graph = {
  title: "Rating over time",
  range: (low: number, high: number) => `Graph of your rating: lowest ${low}, highest ${high}`,
  course: (count: number, first: number, last: number) =>
    plural(count, {
      one: `From ${first} to ${last} in # rated match.`,
      other: `From ${first} to ${last} in # rated matches.`,
    }),
};

export const past = {
  unrated: "unrated",
  youLeft: "You left before the end, so it counts as a loss.",
  inherited: "The win is yours because an opponent left.",
  conceded: "It ended by a resignation.",
};

export const restricted = {
  nameHidden: "The owner of this bot has hidden your name. You are shown as Anonym.",
  outlasts: "Deleting your data does not change this.",
  keptOut: "The owner of this bot keeps you out of quick match and the public boards.",
};
