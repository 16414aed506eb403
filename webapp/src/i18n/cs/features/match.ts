import type * as english from "../../en/features/match";

export const menu: typeof english.menu = {
  title: "Nabídka stolu",
  close: "Zpět ke hře",
  rules: "Pravidla",
  settings: "Nastavení",
  leave: "Odejít od stolu",
  askLeave: "Odejít od stolu?",
  leaving: "Bude za tebe hrát počítač. Dokud zápas trvá, můžeš se vrátit; jinak prohráváš.",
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
  takeBack: "Vrátit se do hry",
  replace: "Předat počítači",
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
