export const cards = {
  name: (rank: string, suit: string) => `${rank} of ${suit}`,
  ranks: {
    7: "seven",
    8: "eight",
    9: "nine",
    T: "ten",
    U: "unter",
    O: "ober",
    K: "king",
    A: "ace",
  },
  indices: { 7: "7", 8: "8", 9: "9", T: "10", U: "U", O: "O", K: "K", A: "A" },
  suits: { h: "hearts", b: "bells", l: "leaves", a: "acorns" },
};
