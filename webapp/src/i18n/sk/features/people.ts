import type * as english from "../../en/features/people";

export const people: typeof english.people = {
  title: "Ľudia",
  unnamed: "Hosť",
  challenge: "Vyzvať",
  oneToOne: "Vyzvať na zápas vo dvojici",
  challengeOf: (name) => `Vyzvať: ${name}`,
};
