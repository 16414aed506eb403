import { plural } from "../counts";

export const group = {
  title: "Your group",
  show: "Results",
  parts: { season: "Season", allTime: "All time", history: "History" },
  order: "Wins / matches. With equal wins, fewer matches come first.",
  onlyFirst: (count: number) => `Only the first ${count} and you are shown.`,
  wins: (won: number, played: number) => `wins: ${won}, matches: ${played}`,
  noMatches: "No matches yet. Send /play in the group.",
  champions: "Champions",
  noChampions: "The first champion is named when a season ends.",
  evenings: "Evenings",
  noEvenings: "No evenings yet. Send /evening in the group.",
  size: (players: number, rounds: number) =>
    `${plural(players, { one: "# player", other: "# players" })}, ${plural(rounds, { one: "# round", other: "# rounds" })}`,
  forgotten: "Former player",
  retry: "Try again",
  refusals: {
    no_such_group: "This link leads to no group. Send /stats in your group for a new one.",
    not_member: "Only the group's members can open this page.",
    membership_unknown:
      "Telegram didn't say whether you are in this group. If this lasts, ask an admin to check that the bot is still in the group, and to make it an admin.",
  },
};
