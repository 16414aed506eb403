import type { seat as english } from "../en/seat";
import { plural } from "./counts";

export const seat: typeof english = {
  you: "Ty",
  us: "My",
  them: "Soupeři",
  guest: (number) => `Host ${number}`,
  computer: "Počítač",
  free: "Volné místo",
  host: "hostitel",
  partner: "spoluhráč",
  solo: "červený král",
  away: "pryč",
  cardsHeld: (count) =>
    plural(count, { one: "# karta v ruce", few: "# karty v ruce", other: "# karet v ruce" }),
};
