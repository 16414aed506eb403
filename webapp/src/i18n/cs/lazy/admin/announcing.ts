import type * as english from "../../../en/lazy/admin/announcing";

export const adminBanner: typeof english.adminBanner = {
  title: "Oznámení",
  hint: "Zpráva pro všechny hráče, třeba před údržbou",
  text: "Nový text",
  anyLanguage: "Stačí jeden jazyk. Komu ten jeho necháš prázdný, uvidí jiný.",
  useMaintenance: "Vyplnit: údržba",
  howLong: "Jak dlouho ho ukazovat",
  spans: { quarter: "15 min", hour: "1 h", day: "1 den", week: "7 dní" },
  post: "Ukázat všem hráčům",
  replace: "Nahradit oznámení",
  until: (time) => `Zobrazeno do: ${time}`,
  takeDown: "Zrušit oznámení",
};
