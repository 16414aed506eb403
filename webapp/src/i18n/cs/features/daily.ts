import type * as english from "../../en/features/daily";
import { plural } from "../counts";

const streak = (days: number) =>
  plural(days, { one: "# den v řadě", few: "# dny v řadě", other: "# dní v řadě" });

export const daily: typeof english.daily = {
  title: "Rozdání dne",
  sameCards: "Stejné karty pro všechny",
  keepStreak: (days) => `${streak(days)}. Pokračuj!`,
  dealOf: (number, of) => `Čeká tě ${number}. hra ze ${of}`,
  doneToday: (margin) => `Dnešní výsledek: ${margin}`,
  tomorrow: "Nové karty budou zítra",
  deals: "Dnešní hry",
  par: "Mistr místo tebe",
  points: (points) => `${points} b.`,
  underWay: "rozehráno",
  givenUp: "vzdáno",
  notCounted: "nepočítá se",
  stillThinking: "Počítač ještě přemýšlí…",
  stillPlaying: "hraje…",
  play: (number) => `Hrát ${number}. hru`,
  resume: (number) => `Dohrát ${number}. hru`,
  standings: "Pořadí",
  later: "Dohrát později",
  resigning: "Započítá se jako −4, nejhorší výsledek, a znovu ji hrát nejde.",
  unfinished: "Vzdaná hra",
  forfeit: "Počítá se jako −4, nejhorší výsledek.",
  finishYesterday: "Dohraj včerejší hry",
  pastMidnight: "Je po půlnoci. Tyhle hry se počítají do 1:00 pražského času.",
  countsFor: (time) => `platí ještě ${time}`,
  tooLate: "Tahle hra se už nepočítá, její den skončil.",
};
