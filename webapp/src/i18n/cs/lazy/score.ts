import type * as english from "../../en/lazy/score";

export const scoreSheet: typeof english.scoreSheet = {
  deal: "Hra",
  inPlay: "Právě se hraje.",
  cutShort: "Nedohráno.",
  unloaded: "Dřívější hry se nepodařilo načíst.",
};
