import type * as english from "../../en/lazy/daily";
import { plural } from "../counts";

export const dailyPage: typeof english.dailyPage = {
  invitation: "Tri hry proti Majstrovi. Všetci majú rovnaké karty a jediný pokus.",
  yourResult: "Tvoj výsledok",
  place: (rank, of) => `Poradie: ${rank} / ${of}`,
  unlisted: "Mimo rebríčka",
  verdicts: {
    ahead: "To je viac, než s tvojimi kartami uhral Majster!",
    level: "Presne toľko uhral s tvojimi kartami Majster.",
    behind: "Majster uhral s tvojimi kartami viac.",
  },
  streak: (days) =>
    plural(days, { one: "# deň v rade", few: "# dni v rade", other: "# dní v rade" }),
  timeLeft: (time) => `Zostáva ${time}`,
  spent: "Hry rozohrané pred vymazaním údajov sa nedajú hrať znova.",
  scoring:
    "Za hru sa počíta rozdiel víťazných bodov, pri zhode rozhodujú body zo zdvihov. Do poradia sa dostaneš, keď začneš do polnoci pražského času a všetky tri dohráš do 1:00. Na udržanie série stačí dohrať jednu.",
  overall: "Dnešné poradie",
  inGroup: (title) => `Skupina: ${title}`,
  nobody: "Tieto hry zatiaľ nikto nedohral.",
  finishers: (count) =>
    plural(count, { one: "Spolu # hráč", few: "Spolu # hráči", other: "Spolu # hráčov" }),
  share: "Zdieľať výsledok",
  message: (date, result) =>
    `Sedma, rozdanie dňa ${date}: ${result}. Uhráš s rovnakými kartami viac?`,
  day: "Deň",
  today: "Dnes",
  yesterday: "Včera",
  yesterdaysDeals: "Včerajšie hry",
  firstPlace: "Prvé miesto:",
  stillOpen: "Tieto hry máš rozohrané od včera a ešte ich môžeš dohrať.",
  notFinished: "Nezapočítali sa ti všetky tri hry, a tak v poradí nie si.",
  finalIn: (time) => `Poradie sa uzavrie o ${time}`,
  soFar: "Priebežné poradie",
  final: "Konečné poradie",
  nobodyFinished: "Tieto hry nikto nedohral.",
};
