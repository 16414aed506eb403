import type { presence as english } from "../en/presence";

export const presence: typeof english = {
  timeLeft: "Zostávajúci čas",
  standIn: "hrá počítač",
  resigned: "vzdané",
  playsForYou: "Hrá za teba počítač",
  youResigned: "Vzdané, ostatní hrajú ďalej",
  takeBack: "Vrátiť sa do hry",
  replace: "Prenechať počítaču",
};
