import type * as english from "../../en/features/match";

export const menu: typeof english.menu = {
  title: "Ponuka stola",
  close: "Späť k hre",
  rules: "Pravidlá",
  settings: "Nastavenia",
  leave: "Odísť od stola",
  spectators: (count) => `Diváci: ${count}`,
  allowSpectators: "Povoliť divákov",
  spectatorsSee: "Kto má odkaz, môže sa pozerať, ale do kariet nevidí.",
  askLeave: "Odísť od stola?",
  leaving: "Bude za teba hrať počítač. Kým zápas trvá, môžeš sa vrátiť; inak prehrávaš.",
  rated: "Tento zápas je hodnotený.",
  askStepAway: "Odísť, hoci beží čas?",
  steppingAway:
    "Po dvoch zmeškaných ťahoch ťa vystrieda počítač. Ak sa nevrátiš a nezahráš, prehrávaš.",
  steppingAwayEarly: "Ak zmeškáš svoj prvý ťah, zápas sa zruší.",
  stepAway: "Napriek tomu odísť",
  cancel: "Zrušiť zápas",
  askCancel: "Zrušiť zápas?",
  cancelling: "Ešte nezahrali všetci, preto sa nehodnotí a nikomu sa nepočíta.",
  cancellingOften: "Kto ruší opakovane, musí si na ďalšiu rýchlu hru počkať.",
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
  expected: "Niekto tu ešte nie je. Ak nepríde, zápas sa zruší bez hodnotenia.",
  takeBack: "Vrátiť sa do hry",
  replace: "Prenechať počítaču",
};

export const pace: typeof english.pace = {
  dealIn: (seconds) => `Ďalšia hra o ${seconds} s`,
  othersRead: (seconds) => `Čaká sa na ostatných · ${seconds} s`,
};

export const rematch: typeof english.rematch = {
  title: "Odveta",
  offered: "Máš ponuku odvety.",
  offeredBy: (name) => `${name} ponúka odvetu.`,
  waitsFor: (names) => `Odvetu má ešte prijať: ${names}.`,
  declinedBy: (names) => `Odvetu odmieta: ${names}.`,
  youDeclined: "Odvetu odmietaš.",
  rated: "Hrá sa o hodnotenie.",
  unrated: "Hrá sa bez hodnotenia.",
  accept: "Prijať odvetu",
  decline: "Odmietnuť",
  open: "Prejsť k odvete",
  withdraw: "Zrušiť odvetu",
  off: "Odveta nebude",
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
