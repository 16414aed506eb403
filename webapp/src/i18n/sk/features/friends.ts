import type * as english from "../../en/features/friends";
import { plural } from "../counts";

export const invitation: typeof english.invitation = {
  title: "Pozvi kamarátov kódom alebo odkazom",
  link: "Odkaz s pozvánkou",
  share: "Poslať pozvánku",
  message: (code) => `Poď si zahrať sedmu! Kód stola: ${code}`,
  copy: "Kopírovať",
  copied: "Odkaz je skopírovaný",
  copyYourself: "Odkaz je označený, stačí ho skopírovať.",
  preparing: "Pripravujem…",
};

export const challenge: typeof english.challenge = {
  title: "Výzva",
  waitingFor: "Na koho sa čaká",
  kept: "drží sa miesto",
  sendLink: "Niekoho sa nedá zastihnúť. Pošli mu odkaz.",
  notComing: {
    declined: (name) => `${name} odmieta.`,
    lapsed: (name) => `${name} neodpovedá.`,
  },
  withdraw: "Zrušiť výzvu",
  withdrawn: "Ponuka už neplatí.",
  off: "Zápas nebude",
};

export const setup: typeof english.setup = {
  match: "Zápas",
  players: "Počet hráčov",
  playersHints: [
    "Jeden na jedného.",
    "Kto dostane červeného kráľa, hrá proti zvyšným dvom.",
    "Dve dvojice. Spoluhráči sedia oproti sebe.",
  ],
  length: "Dĺžka zápasu",
  lengths: { target: "Na body", deals: "Na počet hier" },
  deals: "Počet hier",
  dealsHint: "Vyhráva, kto má najviac víťazných bodov. Pri zhode sa výhra delí.",
  target: "Na koľko víťazných bodov",
  houseRules: "Domáce pravidlá",
  threeSeats: "Kto hrá s kým, vyberieš nižšie.",
  three: "Hra v trojici",
  threes: { red_king: "Červený kráľ", alone: "Každý sám" },
  threeHints: {
    red_king: "V trojici hrá ten, kto dostane červeného kráľa, proti zvyšným dvom.",
    alone:
      "V trojici hrá každý sám a vyhráva, kto má najviac bodov. Červený kráľ je obyčajný kráľ.",
  },
  turn: "Otočenie kola",
  turns: { answered: "Dá sa prebiť", final: "Berie hneď", always: "Smie sa vždy" },
  turnHints: {
    always: "Vynášajúci smie otočiť kolo, aj keď zdvih drží. Všetci potom pridajú ďalšiu kartu.",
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

export const waiting: typeof english.waiting = {
  title: "Čakáreň",
  seats: "Pri stole",
  arranging: "Všetci sedia. Zápas sa začne do minúty, alebo keď ho hostiteľ spustí.",
  start: "Začať zápas",
  startsOnceAccepted: (count) =>
    count === 1
      ? "Hra sa začne, keď pozvaný hráč prijme."
      : "Hra sa začne, keď všetci pozvaní prijmú.",
  startsAfter: (count) =>
    plural(count, {
      one: "Hra sa začne, keď si prisadne ešte # hráč.",
      few: "Hra sa začne, keď si prisadnú ešte # hráči.",
      other: "Hra sa začne, keď si prisadne ešte # hráčov.",
    }),
  deals: (count) =>
    plural(count, { one: "Zápas má # hru.", few: "Zápas má # hry.", other: "Zápas má # hier." }),
  target: (count) =>
    plural(count, {
      one: "Hrá sa na # víťazný bod.",
      few: "Hrá sa na # víťazné body.",
      other: "Hrá sa na # víťazných bodov.",
    }),
  leave: "Odísť od stola",
  makePartner: "Do dvojice",
  addComputer: "+ Počítač",
  free: "Odobrať",
  call: "Zavolať známeho hráča",
  withdraw: "Odvolať",
  withdrawOf: (name) => `Odvolať pozvanie: ${name}`,
  fill: "Začať s počítačmi",
  freed: "Tvoje miesto pri stole bolo uvoľnené.",
};
