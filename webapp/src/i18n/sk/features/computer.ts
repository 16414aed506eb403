import type * as english from "../../en/features/computer";
import { plural } from "../counts";

export const computer: typeof english.computer = {
  adjust: "Úroveň a počet hráčov",
  opponent: "Súper",
  opponents: { ladder: "Na mieru", level: "Pevná úroveň" },
  ladderHint: "Výhra ťa posunie o stupeň vyššie, prehra nižšie. Karty sú naďalej čistá náhoda.",
  step: (step) => `Stupeň ${step}`,
  stepOf: (step, steps) => `Stupeň ${step}/${steps}`,
  best: (step) => `rekord ${step}`,
  underWay: "Máš rozohraný zápas. Ďalší začneš, keď ho dohráš alebo vzdáš.",
  resume: "Pokračovať v zápase",
  stepLost: "Klesneš o stupeň.",
  up: (step) => `Postupuješ na stupeň ${step}.`,
  down: (step) => `Klesáš na stupeň ${step}.`,
  stays: (step) => `Zostávaš na stupni ${step}.`,
  newBest: "Nový rekord!",
  top: "Vyššie to nejde!",
  yourBest: (step) => `Tvoj rekord je ${step}.`,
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
