import type * as english from "../../en/lazy/spectate";

export const spectate: typeof english.spectate = {
  watching: "Sleduješ zápas",
  noHands: "Diváci nikomu nevidí do karet.",
  pairs: (one, other) => `${one} vs. ${other}`,
  notBegun: "Zápas ještě nezačal.",
  stop: "Přestat sledovat",
  refusals: {
    no_spectators: "Hostitel u tohoto stolu diváky nechce.",
    too_many_spectators: "Tento stůl už sleduje 500 lidí a víc se jich nevejde.",
  },
};
