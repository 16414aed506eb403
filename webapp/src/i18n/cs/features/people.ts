import type * as english from "../../en/features/people";

export const people: typeof english.people = {
  title: "Lidé",
  challenge: "Vyzvat",
  challengeOf: (name) => `Vyzvat: ${name}`,
};
