import { plural } from "../counts";

export const search = {
  idle: "Who is here now",
  find: "Find a match",
  anySize: "Any",
  opponents: "Opponents",
  anyone: "Start soon",
  anyoneHint: "If nobody comes, you play computers while the search goes on.",
  peopleOnlyHint: "No computers, however long it takes.",
  about:
    "A short match with a clock. It can change your rating when every player is a person. The public boards show your name and rating, unless you hide there.",
  computersIn: (seconds: number) => `Computers step in after ${seconds} s.`,
  asking: (count: number) =>
    plural(count, { one: "Asking # player to join you…", other: "Asking # players to join you…" }),
  first: "Your match was cancelled, unrated. You are at the front of the queue.",
  someone: "someone",
  nobodyWaits: "Nobody else is waiting",
  nobodyPlays: "Nobody is playing",
  playing: (count: number) => plural(count, { one: "# is playing", other: "# are playing" }),
  findable: (count: number) =>
    plural(count, { one: "# wants an opponent", other: "# want an opponent" }),
  keptOut: "Quick match is closed to you",
  keptOutHint:
    "The owner of this bot has decided so. You can still play with friends and against the computer.",
  barred: "You can search again in",
  barredHint: "Several of your matches were cancelled because you left or did not come.",
  alert: "Call me when someone is looking",
  alertHint: "Pick for how long.",
  mayClose: "You can close Sedma meanwhile.",
  minutes: (count: number) => `${count} min`,
  hours: (count: number) => plural(count, { one: "# hour", other: "# hours" }),
  callsLeft: (count: number) =>
    plural(count, { one: "At most # more call.", other: "At most # more calls." }),
  stopAlert: "Stop calling",
  unfinished: "Your last match is still on",
  resigning: "A new search resigns it, and you lose it.",
  resigningRated: "A new search resigns it. You lose it, and rating points with it.",
  backToMatch: "Back to the match",
  resignAndSearch: "Resign and search",
};
