import type { presence as english } from "../en/presence";

export const presence: typeof english = {
  timeLeft: "Zbývající čas",
  standIn: "hraje počítač",
  resigned: "vzdáno",
  playsForYou: "Hraje za tebe počítač",
  youResigned: "Vzdáno, ostatní hrají dál",
  takeBack: "Vrátit se do hry",
  replace: "Předat počítači",
};
