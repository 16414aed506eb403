export const fair = {
  checked: "Fair deal, checked",
  allChecked: "Fair deals, all checked",
  someChecked: (checked: number, all: number) => `Deals fully checked: ${checked} of ${all}`,
  partlyChecked: "Deal partly checked",
  notChecked: "Deal not checked",
  failed: "Warning: a deal failed its check",
  title: "Fair deals",
  how: "The server seals a secret number, and then your device adds a random one. Together they fix the deck. After the deal, your device opens the seal and repeats the shuffle.",
  limit:
    "This does not prove that nobody saw your cards, or that the other players are independent of the server.",
  deals: (numbers: string, count: number) => `${count > 1 ? "Deals" : "Deal"} ${numbers}:`,
  verdicts: {
    checked: "the seal, your number and every card you saw match.",
    partial: "nothing is amiss, but this device missed the shuffle or the play.",
    elsewhere:
      "the seal and every card you saw match, but your number did not come from this device. That is as it should be if you had this table open on another one too.",
    unchecked: "this device has nothing to check against.",
    seal: "the server showed a different number from the one it sealed.",
    salt: "the server changed the players’ random numbers.",
    cards: "the cards you saw do not match the shuffle.",
    withheld: "the server did not show the number it sealed.",
  },
  figures: (deal: number) => `The numbers of deal ${deal}`,
  seal: "Seal (SHA-256)",
  seed: "Secret number",
};
