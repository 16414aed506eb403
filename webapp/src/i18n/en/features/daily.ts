import { plural } from "../counts";

export const daily = {
  title: "Daily deal",
  sameCards: "The same cards for everyone",
  keepStreak: (days: number) =>
    plural(days, { one: "# day so far. Keep it up!", other: "# days in a row. Keep it up!" }),
  dealOf: (number: number, of: number) => `Deal ${number} of ${of} is waiting`,
  doneToday: (margin: string) => `Today's result: ${margin}`,
  tomorrow: "New cards tomorrow",
  invitation: "Three deals against the Hard computer. Everyone gets the same cards, and one try.",
  yourResult: "Your result",
  place: (rank: number, of: number) => `Place ${rank} of ${of}`,
  unlisted: "Off the leaderboard",
  verdicts: {
    ahead: "Better than Hard did with your cards!",
    level: "Exactly what Hard made of your cards.",
    behind: "Hard made more of your cards.",
  },
  streak: (days: number) => plural(days, { one: "# day in a row", other: "# days in a row" }),
  timeLeft: (time: string) => `${time} left`,
  deals: "Today's deals",
  par: "Hard in your seat",
  points: (points: number) => `${points} pts`,
  underWay: "under way",
  givenUp: "given up",
  notCounted: "not counted",
  stillPlaying: "playing…",
  spent: "Deals begun before you deleted your data cannot be played again.",
  scoring:
    "You score your game points less the computer's; card points break ties. Finish all three by midnight, Prague time, to enter the standings. Playing one to its end keeps your streak.",
  play: (number: number) => `Play deal ${number}`,
  resume: (number: number) => `Continue deal ${number}`,
  standings: "Standings",
  overall: "Today's standings",
  inGroup: (title: string) => `Group: ${title}`,
  nobody: "Nobody has finished today's deals yet.",
  finishers: (count: number) =>
    plural(count, { one: "# player in all", other: "# players in all" }),
  share: "Share your result",
  message: (date: string, result: string) =>
    `Sedma, the daily deal of ${date}: ${result}. Can you make more of the same cards?`,
  later: "Finish later",
  resigning: "It counts as −4, the worst result, and you cannot play it again.",
  unfinished: "Deal given up",
  forfeit: "It counts as −4, the worst result.",
  dayOver: "This deal's day is over, and there are new cards.",
};
