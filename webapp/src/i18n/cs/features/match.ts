import type * as english from "../../en/features/match";

export const menu: typeof english.menu = {
  title: "Nabídka stolu",
  close: "Zpět ke hře",
  rules: "Pravidla",
  settings: "Nastavení",
  leave: "Odejít od stolu",
  spectators: (count) => `Diváci: ${count}`,
  allowSpectators: "Povolit diváky",
  spectatorsSee: "Kdo má odkaz, může se dívat, ale do karet nevidí.",
  askLeave: "Odejít od stolu?",
  leaving: "Bude za tebe hrát počítač. Dokud zápas trvá, můžeš se vrátit; jinak prohráváš.",
  rated: "Tento zápas je hodnocený.",
  askStepAway: "Odejít, i když běží čas?",
  steppingAway:
    "Po dvou zmeškaných tazích tě vystřídá počítač. Když se nevrátíš a nezahraješ, prohráváš.",
  steppingAwayEarly: "Když zmeškáš svůj první tah, zápas se zruší.",
  stepAway: "Přesto odejít",
  cancel: "Zrušit zápas",
  askCancel: "Zrušit zápas?",
  cancelling: "Ještě nezahráli všichni, a tak se nehodnotí a nikomu se nepočítá.",
  cancellingOften: "Kdo ruší opakovaně, musí si na další rychlou hru počkat.",
  resign: "Vzdát",
  askResign: "Vzdát zápas?",
  askGiveUp: "Vzdát tuhle hru?",
  resigning: "Zápas prohraješ a už se do něj nevrátíš.",
};

export const presence: typeof english.presence = {
  timeLeft: "Zbývající čas",
  standIn: "hraje počítač",
  resigned: "vzdáno",
  playsForYou: "Hraje za tebe počítač",
  youResigned: "Vzdáno, ostatní hrají dál",
  expected: "Někdo tu ještě není. Když nepřijde, zápas se zruší bez hodnocení.",
  takeBack: "Vrátit se do hry",
  replace: "Předat počítači",
};

export const pace: typeof english.pace = {
  dealIn: (seconds) => `Další hra za ${seconds} s`,
  othersRead: (seconds) => `Čeká se na ostatní · ${seconds} s`,
};

export const rematch: typeof english.rematch = {
  title: "Odveta",
  offered: "Máš nabídku odvety.",
  offeredBy: (name) => `${name} nabízí odvetu.`,
  waitsFor: (names) => `Odvetu má ještě přijmout: ${names}.`,
  declinedBy: (names) => `Odvetu odmítá: ${names}.`,
  youDeclined: "Odvetu odmítáš.",
  rated: "Hraje se o hodnocení.",
  unrated: "Hraje se bez hodnocení.",
  accept: "Přijmout odvetu",
  decline: "Odmítnout",
  open: "Přejít k odvetě",
  withdraw: "Zrušit odvetu",
  off: "Odveta nebude",
};

export const reactions: typeof english.reactions = {
  title: "Reakce",
  afterDeal: "Ve třech a ve čtyřech lze reagovat až po dohrání hry.",
  names: {
    hello: "Ahoj",
    well_played: "Pěkně zahráno",
    oops: "Jejda",
    wow: "Páni",
    thanks: "Díky",
  },
};
