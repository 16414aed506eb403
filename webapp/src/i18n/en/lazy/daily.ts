import { plural } from "../counts";

export const dailyPage = {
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
  spent: "Deals begun before you deleted your data cannot be played again.",
  scoring:
    "You score your game points less the computer's; card points break ties. To enter the standings, begin by midnight, Prague time, and finish all three by 1:00. Playing one to its end keeps your streak.",
  overall: "Today's standings",
  inGroup: (title: string) => `Group: ${title}`,
  nobody: "Nobody has finished these deals yet.",
  finishers: (count: number) =>
    plural(count, { one: "# player in all", other: "# players in all" }),
  share: "Share your result",
  message: (date: string, result: string) =>
    `Sedma, the daily deal of ${date}: ${result}. Can you make more of the same cards?`,
  day: "Day",
  today: "Today",
  yesterday: "Yesterday",
  yesterdaysDeals: "Yesterday's deals",
  firstPlace: "First place:",
  stillOpen: "You began these deals before midnight, so you can still finish them.",
  notFinished: "Not all three of your deals counted, so you are not in the standings.",
  finalIn: (time: string) => `The standings close in ${time}`,
  soFar: "Standings so far",
  final: "Final standings",
  nobodyFinished: "Nobody finished these deals.",
};
