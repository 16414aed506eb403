import type * as english from "../../en/lazy/bot";

export const bot: typeof english.bot = {
  about: "Když se na Sedmu nedíváš, bot ti napíše, že:",
  kinds: {
    begun: "Začal tvůj zápas",
    turn: "Jsi na tahu ve hře bez času",
    challenge: "Někdo tě vyzývá",
    rematch: "Někdo chce odvetu",
    opponent: "Našel se soupeř",
    search: "Někdo hledá hru",
    evening: "Začíná tvůj večer",
  },
  language: "Jazyk bota",
  automatic: "Auto",
};
