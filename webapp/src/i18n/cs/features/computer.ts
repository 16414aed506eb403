import type * as english from "../../en/features/computer";
import { plural } from "../counts";

export const computer: typeof english.computer = {
  adjust: "Úroveň a počet hráčů",
  level: "Úroveň",
  levelOfAdded: "Úroveň přidávaných počítačů",
  levels: { easy: "Začátečník", normal: "Pokročilý", hard: "Mistr" },
  levelHints: {
    easy: "Dělá začátečnické chyby.",
    normal: "Hraje jako zkušený štamgast.",
    hard: "Pamatuje si každou kartu a čte tvou hru.",
  },
  players: (count) => plural(count, { one: "# hráč", few: "# hráči", other: "# hráčů" }),
  play: "Hrát",
};
