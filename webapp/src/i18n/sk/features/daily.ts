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
  invitation: "Tri hry proti Majstrovi. Všetci majú rovnaké karty a jediný pokus.",
  yourResult: "Tvoj výsledok",
  place: (rank, of) => `Poradie: ${rank} / ${of}`,
  unlisted: "Mimo rebríčka",
  verdicts: {
    ahead: "To je viac, než s tvojimi kartami uhral Majster!",
    level: "Presne toľko uhral s tvojimi kartami Majster.",
    behind: "Majster uhral s tvojimi kartami viac.",
  },
  streak,
  timeLeft: (time) => `Zostáva ${time}`,
  deals: "Dnešné hry",
  par: "Majster miesto teba",
  points: (points) => `${points} b.`,
  underWay: "rozohrané",
  givenUp: "vzdané",
  notCounted: "nepočíta sa",
  stillPlaying: "hrá…",
  spent: "Hry rozohrané pred vymazaním údajov sa nedajú hrať znova.",
  scoring:
    "Za hru sa počíta rozdiel víťazných bodov, pri zhode rozhodujú body zo zdvihov. Do poradia sa dostaneš, keď všetky tri odohráš do polnoci pražského času. Na udržanie série stačí dohrať jednu.",
  play: (number) => `Hrať ${number}. hru`,
  resume: (number) => `Dohrať ${number}. hru`,
  standings: "Poradie",
  overall: "Dnešné poradie",
  inGroup: (title) => `Skupina: ${title}`,
  nobody: "Dnešné hry zatiaľ nikto nedohral.",
  finishers: (count) =>
    plural(count, { one: "Spolu # hráč", few: "Spolu # hráči", other: "Spolu # hráčov" }),
  share: "Zdieľať výsledok",
  message: (date, result) =>
    `Sedma, rozdanie dňa ${date}: ${result}. Uhráš s rovnakými kartami viac?`,
  later: "Dohrať neskôr",
  resigning: "Započíta sa ako −4, najhorší výsledok, a znova sa hrať nedá.",
  unfinished: "Vzdaná hra",
  forfeit: "Počíta sa ako −4, najhorší výsledok.",
  dayOver: "Táto hra patrí k minulému dňu. Čakajú na teba nové karty.",
};
