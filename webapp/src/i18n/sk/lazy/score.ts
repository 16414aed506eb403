import type * as english from "../../en/lazy/score";

export const scoreSheet: typeof english.scoreSheet = {
  deal: "Hra",
  inPlay: "Práve sa hrá.",
  cutShort: "Nedohrané.",
  unloaded: "Skoršie hry sa nepodarilo načítať.",
};
