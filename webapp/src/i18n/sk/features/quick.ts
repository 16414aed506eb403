import type * as english from "../../en/features/quick";

export const quick: typeof english.quick = {
  title: "Rýchla hra",
  opponents: "Súperi",
  anyone: "Začať čoskoro",
  peopleOnly: "Počkať na ľudí",
  anyoneHint: "Po 10 sekundách obsadia voľné miesta počítače.",
  peopleOnlyHint: "Žiadne počítače, nech to trvá akokoľvek dlho.",
  about: "Krátky zápas na čas. Hodnotenie sa mení, keď hrajú len ľudia.",
  find: "Nájsť hru",
  searching: "Hľadám hráčov…",
  tableFor: (players) => `Stôl pre ${players} hráčov`,
  computersIn: (seconds) => `O ${seconds} s obsadia voľné miesta počítače.`,
};
