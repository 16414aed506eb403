import type * as english from "../../../en/lazy/admin/counts";

export const adminCounts: typeof english.adminCounts = {
  title: "Deň po dni",
  hint: "Hráči, zápasy, návraty a hľadanie súpera",
  period: "Počet dní",
  titles: {
    players: "Hráči",
    matches: "Zápasy",
    comebacks: "Návraty nováčikov",
    searches: "Hľadanie rýchlej hry",
  },
  lower: {
    players: "už tu boli",
    matches: "medzi ľuďmi",
    comebacks: "vrátili sa do týždňa",
    searches: "našli človeka",
  },
  upper: {
    players: "noví",
    matches: "proti počítaču",
    comebacks: "ostatní",
    searches: "ostatné",
  },
  average: (players, newcomers) => `Priemerne ${players} denne. Nováčikov spolu: ${newcomers}.`,
  shares: {
    matches: (share, all) => `Spolu ${all}, z toho ${share} medzi ľuďmi.`,
    comebacks: (share, all) => `Zatiaľ ${share} z ${all}.`,
    searches: (share, all) => `Spolu ${all}, z toho ${share} našlo človeka.`,
  },
  nothing: "Za tieto dni nič.",
  today: "Dnes zatiaľ",
  earlier: "Predchádzajúci deň",
  later: "Ďalší deň",
  prague: "Ťuknutím na stĺpec zobrazíš jeho deň. Deň sa končí o polnoci pražského času.",
};
