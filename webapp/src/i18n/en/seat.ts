import { plural } from "./counts";

export const seat = {
  you: "You",
  us: "Your team",
  them: "Opponents",
  guest: (number: number) => `Guest ${number}`,
  computer: "Computer",
  free: "Free seat",
  host: "host",
  partner: "partner",
  solo: "red king",
  away: "away",
  cardsHeld: (count: number) => plural(count, { one: "# card in hand", other: "# cards in hand" }),
};
