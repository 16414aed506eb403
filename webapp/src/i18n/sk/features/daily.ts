import type * as english from "../../en/features/daily";
import { plural } from "../counts";

const streak = (days: number) =>
  plural(days, { one: "# deň v rade", few: "# dni v rade", other: "# dní v rade" });

export const daily: typeof english.daily = {
  title: "Rozdanie dňa",
  sameCards: "Rovnaké karty pre všetkých",
  keepStreak: (days) => `${streak(days)}. Pokračuj!`,
  dealOf: (number, of) => `Čaká ťa ${number}. hra z ${of}`,
  doneToday: (margin) => `Dnešný výsledok: ${margin}`,
  tomorrow: "Nové karty budú zajtra",
  deals: "Dnešné hry",
  par: "Majster miesto teba",
  points: (points) => `${points} b.`,
  underWay: "rozohrané",
  givenUp: "vzdané",
  notCounted: "nepočíta sa",
  stillThinking: "Počítač ešte premýšľa…",
  stillPlaying: "hrá…",
  play: (number) => `Hrať ${number}. hru`,
  resume: (number) => `Dohrať ${number}. hru`,
  standings: "Poradie",
  later: "Dohrať neskôr",
  resigning: "Započíta sa ako −4, najhorší výsledok, a znova sa hrať nedá.",
  unfinished: "Vzdaná hra",
  forfeit: "Počíta sa ako −4, najhorší výsledok.",
  finishYesterday: "Dohraj včerajšie hry",
  pastMidnight: "Je po polnoci. Tieto hry sa počítajú do 1:00 pražského času.",
  countsFor: (time) => `platí ešte ${time}`,
  tooLate: "Táto hra sa už nepočíta, jej deň sa skončil.",
};
