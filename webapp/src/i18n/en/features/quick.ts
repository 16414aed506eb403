import { plural } from "../counts";

export const quick = {
  title: "Quick match",
  adjust: "Options for a quick match",
  searching: "Looking for players…",
  ended: "Your search has ended",
  peopleOnly: "Wait for people",
  waiting: (count: number) =>
    plural(count, { one: "# person is waiting", other: "# people are waiting" }),
  callingUntil: (time: string) => `Calls on until ${time}`,
  findable: "Still looking",
  findableHint: "If a person turns up, you get an offer.",
  turnOff: "Turn off",
  notFindable: "No longer looking for a person.",
};
