import type * as english from "../../en/features/evening";
import { plural } from "../counts";

export const evening: typeof english.evening = {
  title: "Večer se sedmou",
  hint: "Turnaj pro 2 až 64 hráčů",
  yours: "Tvoje večery",
  roundOf: (round, rounds) => `Kolo ${round}/${rounds}`,
  round: (round, rounds) => `kolo ${round}/${rounds}`,
  players: (count) => plural(count, { one: "# hráč", few: "# hráči", other: "# hráčů" }),
  paused: "máš pauzu",
  playNow: "Hraj",
  leaving:
    "Bude za tebe hrát počítač. Když se do konce zápasu nevrátíš, dostaneš nejnižší skóre kola a budeš mít pauzu.",
  steppingAway:
    "Po dvou zmeškaných tazích tě vystřídá počítač. Když se nevrátíš, dostaneš nejnižší skóre kola a budeš mít pauzu.",
};
