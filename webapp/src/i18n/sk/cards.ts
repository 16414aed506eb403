import type { cards as english } from "../en/cards";

export const cards: typeof english = {
  name: (rank, suit) => `${rank}, ${suit}`,
  ranks: {
    7: "sedma",
    8: "osmička",
    9: "deviatka",
    T: "desiatka",
    U: "dolník",
    O: "horník",
    K: "kráľ",
    A: "eso",
  },
  indices: { 7: "7", 8: "8", 9: "9", T: "10", U: "D", O: "H", K: "K", A: "A" },
  suits: { h: "červeň", b: "guľa", l: "zeleň", a: "žaluď" },
};
