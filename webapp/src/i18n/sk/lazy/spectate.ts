import type * as english from "../../en/lazy/spectate";

export const spectate: typeof english.spectate = {
  watching: "Sleduješ zápas",
  noHands: "Diváci nikomu nevidia do kariet.",
  pairs: (one, other) => `${one} vs. ${other}`,
  notBegun: "Zápas sa ešte nezačal.",
  stop: "Prestať sledovať",
  refusals: {
    no_spectators: "Hostiteľ pri tomto stole divákov nechce.",
    too_many_spectators: "Tento stôl už sleduje 500 ľudí a viac sa ich nezmestí.",
  },
};
