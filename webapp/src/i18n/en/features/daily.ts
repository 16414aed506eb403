import { plural } from "../counts";

export const daily = {
  title: "Daily deal",
  sameCards: "The same cards for everyone",
  keepStreak: (days: number) =>
    plural(days, { one: "# day so far. Keep it up!", other: "# days in a row. Keep it up!" }),
  dealOf: (number: number, of: number) => `Deal ${number} of ${of} is waiting`,
  doneToday: (margin: string) => `Today's result: ${margin}`,
  tomorrow: "New cards tomorrow",
  deals: "Today's deals",
  par: "Hard in your seat",
  points: (points: number) => `${points} pts`,
  underWay: "under way",
  givenUp: "given up",
  notCounted: "not counted",
  stillPlaying: "playing…",
  play: (number: number) => `Play deal ${number}`,
  resume: (number: number) => `Continue deal ${number}`,
  standings: "Standings",
  later: "Finish later",
  resigning: "It counts as −4, the worst result, and you cannot play it again.",
  unfinished: "Deal given up",
  forfeit: "It counts as −4, the worst result.",
  finishYesterday: "Finish yesterday's deals",
  pastMidnight: "It is past midnight. This day's deals count until 1:00, Prague time.",
  countsFor: (time: string) => `counts for ${time}`,
  tooLate: "This deal no longer counts: its day has closed.",
};
