import type * as english from "../../en/features/computer";
import { plural } from "../counts";

export const computer: typeof english.computer = {
  adjust: "Úroveň a počet hráčov",
  level: "Úroveň",
  levelOfAdded: "Úroveň pridávaných počítačov",
  levels: { easy: "Začiatočník", normal: "Pokročilý", hard: "Majster" },
  levelHints: {
    easy: "Robí začiatočnícke chyby.",
    normal: "Hrá ako skúsený štamgast.",
    hard: "Pamätá si každú kartu a číta tvoju hru.",
  },
  players: (count) => plural(count, { one: "# hráč", few: "# hráči", other: "# hráčov" }),
  play: "Hrať",
};
