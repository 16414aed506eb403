import type { cards as english } from "../en/cards";

export const cards: typeof english = {
  name: (rank, suit) => `${rank}, ${suit}`,
  ranks: {
    7: "sedma",
    8: "osma",
    9: "devítka",
    T: "desítka",
    U: "spodek",
    O: "svršek",
    K: "král",
    A: "eso",
  },
  indices: { 7: "7", 8: "8", 9: "9", T: "10", U: "Sp", O: "Sv", K: "K", A: "A" },
  suits: { h: "červené", b: "kule", l: "zelené", a: "žaludy" },
};
