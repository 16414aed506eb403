import type * as english from "../../../en/lazy/admin/announcing";

export const adminBanner: typeof english.adminBanner = {
  title: "Oznam",
  hint: "Správa pre všetkých hráčov, napríklad pred údržbou",
  text: "Nový text",
  anyLanguage: "Stačí jeden jazyk. Komu ten jeho necháš prázdny, uvidí iný.",
  useMaintenance: "Vyplniť: údržba",
  howLong: "Ako dlho ho ukazovať",
  spans: { quarter: "15 min", hour: "1 h", day: "1 deň", week: "7 dní" },
  post: "Ukázať všetkým hráčom",
  replace: "Nahradiť oznam",
  until: (time) => `Zobrazené do: ${time}`,
  takeDown: "Zrušiť oznam",
};
