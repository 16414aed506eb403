import type * as english from "../../../en/lazy/admin/counts";

export const adminCounts: typeof english.adminCounts = {
  title: "Den po dni",
  hint: "Hráči, zápasy, návraty a hledání soupeře",
  period: "Počet dní",
  titles: {
    players: "Hráči",
    matches: "Zápasy",
    comebacks: "Návraty nováčků",
    searches: "Hledání rychlé hry",
  },
  lower: {
    players: "už tu byli",
    matches: "mezi lidmi",
    comebacks: "vrátili se do týdne",
    searches: "našla člověka",
  },
  upper: {
    players: "noví",
    matches: "proti počítači",
    comebacks: "ostatní",
    searches: "ostatní",
  },
  average: (players, newcomers) => `Průměrně ${players} denně. Nováčků celkem: ${newcomers}.`,
  shares: {
    matches: (share, all) => `Celkem ${all}, z toho ${share} mezi lidmi.`,
    comebacks: (share, all) => `Zatím ${share} z ${all}.`,
    searches: (share, all) => `Celkem ${all}, z toho ${share} našlo člověka.`,
  },
  nothing: "Za tyto dny nic.",
  today: "Dnes zatím",
  earlier: "Předchozí den",
  later: "Další den",
  prague: "Klepnutím na sloupec zobrazíš jeho den. Den končí o půlnoci pražského času.",
};
