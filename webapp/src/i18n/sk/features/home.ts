import type * as english from "../../en/features/home";

export const home: typeof english.home = {
  tagline: "Sedma berie všetko",
  playingAs: (name) => `Hráš ako ${name}`,
  playComputer: "Hrať s počítačom",
  haveCode: "Máš kód od kamaráta?",
  code: "Kód stola",
  notACode:
    "Toto nie je kód stola. Kód má 8 písmen a číslic a nikdy v ňom nie je 0, 1, I, L ani O.",
  join: "Prisadnúť",
  yourTables: "Tvoje stoly",
  waiting: "Čaká sa na hráčov",
  paused: "čaká na teba",
  yourTurn: "Si na ťahu",
  practice: "jedna hra z rozboru",
  dismiss: (name) => `Odobrať stôl: ${name}`,
  hasBegun: "Pri tom stole sa už začal zápas, takže zostáva.",
  unfinished: "rozohrané",
  playFriends: "Hrať s kamarátmi",
  quickHint: "S tými, čo sú práve online",
  friendsHint: "Tvoj stôl, tvoje pravidlá",
  newcomer: "Nauč sa sedmu za minútu",
  lesson: "Lekcia",
  rules: "Pravidlá",
  more: "Ďalšie",
};
