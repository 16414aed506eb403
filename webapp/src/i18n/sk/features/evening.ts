import type * as english from "../../en/features/evening";
import { plural } from "../counts";

export const evening: typeof english.evening = {
  title: "Večer so sedmou",
  hint: "Turnaj pre 2 až 64 hráčov",
  yours: "Tvoje večery",
  roundOf: (round, rounds) => `Kolo ${round}/${rounds}`,
  round: (round, rounds) => `kolo ${round}/${rounds}`,
  players: (count) => plural(count, { one: "# hráč", few: "# hráči", other: "# hráčov" }),
  paused: "máš pauzu",
  playNow: "Hraj",
  leaving:
    "Bude za teba hrať počítač. Ak sa do konca zápasu nevrátiš, dostaneš najnižšie skóre kola a budeš mať pauzu.",
  steppingAway:
    "Po dvoch zmeškaných ťahoch ťa vystrieda počítač. Ak sa nevrátiš, dostaneš najnižšie skóre kola a budeš mať pauzu.",
};
