import type * as english from "../../en/features/people";

export const people: typeof english.people = {
  title: "Lidé",
  report: "Nahlásit jméno",
  unnamed: "Host",
  challenge: "Vyzvat",
  oneToOne: "Vyzvat na zápas ve dvou",
  challengeOf: (name) => `Vyzvat: ${name}`,
  refusals: {
    not_allowed: "Tohoto hráče blokuješ. Nejdřív ho odblokuj v části Lidé.",
    rate_limited: "Posíláš příliš mnoho výzev. Zkus to za 10 minut.",
  },
};
