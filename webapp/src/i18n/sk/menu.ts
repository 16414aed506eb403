import type { menu as english } from "../en/menu";

export const menu: typeof english = {
  title: "Ponuka stola",
  close: "Späť k hre",
  rules: "Pravidlá",
  settings: "Nastavenia",
  leave: "Odísť od stola",
  askLeave: "Odísť od stola?",
  leaving: "Bude za teba hrať počítač. Kým zápas trvá, môžeš sa vrátiť; inak prehrávaš.",
  resign: "Vzdať",
  askResign: "Vzdať zápas?",
  askGiveUp: "Vzdať túto hru?",
  resigning: "Zápas prehráš a už sa doň nevrátiš.",
};
