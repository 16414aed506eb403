import type { setup as english } from "../en/setup";

export const setup: typeof english = {
  match: "Zápas",
  players: "Počet hráčov",
  playersHints: [
    "Jeden na jedného.",
    "Kto dostane červeného kráľa, hrá proti zvyšným dvom.",
    "Dve dvojice. Spoluhráči sedia oproti sebe.",
  ],
  target: "Na koľko víťazných bodov",
  houseRules: "Domáce pravidlá",
  turn: "Otočenie kola",
  turns: { answered: "Dá sa prebiť", final: "Berie hneď" },
  turnHints: {
    answered: "Keď vynášajúci otočí kolo, všetci pridajú ďalšiu kartu.",
    final: "Keď vynášajúci otočí kolo, zdvih je hneď jeho.",
  },
  burning: "Spálená",
  burnings: { ends: "Končí hru", bonus: "Bod navyše", off: "Nehrá sa" },
  burningHints: {
    ends: "Štyri rovnaké karty, v ruke alebo po sebe, ukončia hru.",
    bonus: "Štyri rovnaké karty po sebe dajú víťazný bod a hrá sa ďalej; z ruky hru ukončia.",
    off: "Štyri rovnaké karty nič neznamenajú.",
  },
  clock: "Čas na ťah",
  noClock: "Bez limitu",
  seconds: (count) => `${count} s`,
  clockHint: (seconds) =>
    seconds
      ? `Po ${seconds} s zahrá ťah počítač.`
      : "Bez časového limitu môže zápas trvať aj niekoľko dní.",
};
