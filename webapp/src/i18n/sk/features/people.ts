import type * as english from "../../en/features/people";

export const people: typeof english.people = {
  title: "Ľudia",
  challenge: "Vyzvať",
  challengeOf: (name) => `Vyzvať: ${name}`,
};
