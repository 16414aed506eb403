import type * as english from "../../en/features/match";

export const menu: typeof english.menu = {
  title: "Ponuka stola",
  close: "Späť k hre",
  rules: "Pravidlá",
  settings: "Nastavenia",
  leave: "Odísť od stola",
  askLeave: "Odísť od stola?",
  leaving: "Bude za teba hrať počítač. Kým zápas trvá, môžeš sa vrátiť; inak prehrávaš.",
  resign: "Vzdať",
  askResign: "Vzdať zápas?",
  askGiveUp: "Vzdať túto hru?",
  resigning: "Zápas prehráš a už sa doň nevrátiš.",
};

export const presence: typeof english.presence = {
  timeLeft: "Zostávajúci čas",
  standIn: "hrá počítač",
  resigned: "vzdané",
  playsForYou: "Hrá za teba počítač",
  youResigned: "Vzdané, ostatní hrajú ďalej",
  takeBack: "Vrátiť sa do hry",
  replace: "Prenechať počítaču",
};

export const reactions: typeof english.reactions = {
  title: "Reakcie",
  afterDeal: "Pri troch a štyroch hráčoch sa dá reagovať až po dohraní hry.",
  names: {
    hello: "Ahoj",
    well_played: "Pekne zahrané",
    oops: "Ejha",
    wow: "Fíha",
    thanks: "Vďaka",
  },
};
