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
  invitation: "Tři hry proti Mistrovi. Všichni mají stejné karty a jediný pokus.",
  yourResult: "Tvůj výsledek",
  place: (rank, of) => `Pořadí: ${rank} / ${of}`,
  unlisted: "Mimo žebříček",
  verdicts: {
    ahead: "To je víc, než s tvými kartami uhrál Mistr!",
    level: "Přesně tolik uhrál s tvými kartami Mistr.",
    behind: "Mistr uhrál s tvými kartami víc.",
  },
  streak,
  timeLeft: (time) => `Zbývá ${time}`,
  deals: "Dnešní hry",
  par: "Mistr místo tebe",
  points: (points) => `${points} b.`,
  underWay: "rozehráno",
  givenUp: "vzdáno",
  notCounted: "nepočítá se",
  stillPlaying: "hraje…",
  spent: "Hry rozehrané před smazáním údajů nejde hrát znovu.",
  scoring:
    "Za hru se počítá rozdíl výherních bodů, při shodě rozhodují body ze zdvihů. Do pořadí se dostaneš, když všechny tři odehraješ do půlnoci pražského času. Na udržení série stačí dohrát jednu.",
  play: (number) => `Hrát ${number}. hru`,
  resume: (number) => `Dohrát ${number}. hru`,
  standings: "Pořadí",
  overall: "Dnešní pořadí",
  inGroup: (title) => `Skupina: ${title}`,
  nobody: "Dnešní hry zatím nikdo nedohrál.",
  finishers: (count) =>
    plural(count, { one: "Celkem # hráč", few: "Celkem # hráči", other: "Celkem # hráčů" }),
  share: "Sdílet výsledek",
  message: (date, result) =>
    `Sedma, rozdání dne ${date}: ${result}. Uhraješ se stejnými kartami víc?`,
  later: "Dohrát později",
  resigning: "Započítá se jako −4, nejhorší výsledek, a znovu ji hrát nejde.",
  unfinished: "Vzdaná hra",
  forfeit: "Počítá se jako −4, nejhorší výsledek.",
  dayOver: "Tahle hra patří k minulému dni. Čekají na tebe nové karty.",
};
