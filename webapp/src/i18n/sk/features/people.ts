import type * as english from "../../en/features/people";

export const people: typeof english.people = {
  title: "Ľudia",
  report: "Nahlásiť meno",
  unnamed: "Hosť",
  challenge: "Vyzvať",
  oneToOne: "Vyzvať na zápas vo dvojici",
  challengeOf: (name) => `Vyzvať: ${name}`,
  refusals: {
    not_allowed: "Tohto hráča blokuješ. Najprv ho odblokuj v časti Ľudia.",
    rate_limited: "Posielaš príliš veľa výziev. Skús to o 10 minút.",
  },
};
