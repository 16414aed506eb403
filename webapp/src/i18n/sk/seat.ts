import type { seat as english } from "../en/seat";
import { plural } from "./counts";

export const seat: typeof english = {
  you: "Ty",
  us: "My",
  them: "Súperi",
  guest: (number) => `Hosť ${number}`,
  computer: "Počítač",
  free: "Voľné miesto",
  host: "hostiteľ",
  partner: "spoluhráč",
  solo: "červený kráľ",
  away: "preč",
  cardsHeld: (count) =>
    plural(count, { one: "# karta v ruke", few: "# karty v ruke", other: "# kariet v ruke" }),
};
