import type * as english from "../../en/lazy/daily";
import { plural } from "../counts";

export const dailyPage: typeof english.dailyPage = {
  invitation: "Tři hry proti Mistrovi. Všichni mají stejné karty a jediný pokus.",
  yourResult: "Tvůj výsledek",
  place: (rank, of) => `Pořadí: ${rank} / ${of}`,
  unlisted: "Mimo žebříček",
  verdicts: {
    ahead: "To je víc, než s tvými kartami uhrál Mistr!",
    level: "Přesně tolik uhrál s tvými kartami Mistr.",
    behind: "Mistr uhrál s tvými kartami víc.",
  },
  streak: (days) =>
    plural(days, { one: "# den v řadě", few: "# dny v řadě", other: "# dní v řadě" }),
  timeLeft: (time) => `Zbývá ${time}`,
  spent: "Hry rozehrané před smazáním údajů nejde hrát znovu.",
  scoring:
    "Za hru se počítá rozdíl výherních bodů, při shodě rozhodují body ze zdvihů. Do pořadí se dostaneš, když začneš do půlnoci pražského času a všechny tři dohraješ do 1:00. Na udržení série stačí dohrát jednu.",
  overall: "Dnešní pořadí",
  inGroup: (title) => `Skupina: ${title}`,
  nobody: "Tyhle hry zatím nikdo nedohrál.",
  finishers: (count) =>
    plural(count, { one: "Celkem # hráč", few: "Celkem # hráči", other: "Celkem # hráčů" }),
  share: "Sdílet výsledek",
  message: (date, result) =>
    `Sedma, rozdání dne ${date}: ${result}. Uhraješ se stejnými kartami víc?`,
  day: "Den",
  today: "Dnes",
  yesterday: "Včera",
  yesterdaysDeals: "Včerejší hry",
  firstPlace: "První místo:",
  stillOpen: "Tyhle hry máš rozehrané od včerejška a ještě je můžeš dohrát.",
  notFinished: "Nezapočítaly se ti všechny tři hry, a tak v pořadí nejsi.",
  finalIn: (time) => `Pořadí se uzavře za ${time}`,
  soFar: "Průběžné pořadí",
  final: "Konečné pořadí",
  nobodyFinished: "Tyhle hry nikdo nedohrál.",
};
