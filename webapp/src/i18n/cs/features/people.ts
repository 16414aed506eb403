import type * as english from "../../en/features/people";

export const people: typeof english.people = {
  title: "Lidé",
  unnamed: "Host",
  challenge: "Vyzvat",
  oneToOne: "Vyzvat na zápas ve dvou",
  challengeOf: (name) => `Vyzvat: ${name}`,
};
