import type { reactions as english } from "../en/reactions";

export const reactions: typeof english = {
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
