import type * as english from "../../en/features/quick";

export const quick: typeof english.quick = {
  title: "Rychlá hra",
  opponents: "Soupeři",
  anyone: "Začít brzy",
  peopleOnly: "Počkat na lidi",
  anyoneHint: "Po 10 sekundách obsadí volná místa počítače.",
  peopleOnlyHint: "Žádné počítače, ať to trvá jakkoli dlouho.",
  about: "Krátký zápas na čas. Hodnocení se mění, když hrají jen lidé.",
  find: "Najít hru",
  searching: "Hledám hráče…",
  tableFor: (players) => `Stůl pro ${players} hráče`,
  computersIn: (seconds) => `Za ${seconds} s obsadí volná místa počítače.`,
};
