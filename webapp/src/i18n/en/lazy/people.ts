import { plural } from "../counts";

export const known = {
  title: "People you have played",
  nobody: "Finish a match with someone, and you can challenge them from here.",
  ahead: (score: string) => `You lead ${score}`,
  behind: (score: string) => `You trail ${score}`,
  level: (score: string) => `Level at ${score}`,
  together: (count: number) => plural(count, { one: "# match", other: "# matches" }),
};

export const blocking = {
  title: "Blocked",
  block: (name: string) => `Block ${name}`,
  unblock: "Unblock",
  unblockOf: (name: string) => `Unblock ${name}`,
  blocked: (name: string) => `${name} is blocked.`,
  unblocked: (name: string) => `${name} is no longer blocked.`,
  meaning:
    "If you block someone, their challenges do not reach you and no quick match seats you together. They are not told.",
};

export const calling = {
  title: "Call to the table",
  call: "Call",
  callOf: (name: string) => `Call ${name}`,
  keeps: "A seat is kept for whoever you call.",
  nobody: "You have played nobody who could be called. Send the invitation instead.",
};

export const reporting = {
  meaning:
    "If a name is offensive, report it to the owner of this bot, who can hide it. The player does not learn who reported it.",
  report: "Report",
  reported: "Reported",
  refusals: {
    no_such_person: "This player is no longer here.",
    not_allowed: "This player shows no name.",
    rate_limited: "You have reported many names. Try again in two hours.",
  },
};
