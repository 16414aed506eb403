import type * as english from "../../en/features/computer";
import { plural } from "../counts";

export const computer: typeof english.computer = {
  adjust: "Úroveň a počet hráčů",
  opponent: "Soupeř",
  opponents: { ladder: "Na míru", level: "Pevná úroveň" },
  ladderHint: "Výhra tě posune o stupeň výš, prohra o stupeň níž. Karty jsou dál čistá náhoda.",
  step: (step) => `Stupeň ${step}`,
  stepOf: (step, steps) => `Stupeň ${step}/${steps}`,
  best: (step) => `rekord ${step}`,
  underWay: "Máš rozehraný zápas. Další začneš, až ho dohraješ nebo vzdáš.",
  resume: "Pokračovat v zápase",
  stepLost: "Klesneš o stupeň.",
  up: (step) => `Postupuješ na stupeň ${step}.`,
  down: (step) => `Klesáš na stupeň ${step}.`,
  stays: (step) => `Zůstáváš na stupni ${step}.`,
  newBest: "Nový rekord!",
  top: "Výš to nejde!",
  yourBest: (step) => `Tvůj rekord je ${step}.`,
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
