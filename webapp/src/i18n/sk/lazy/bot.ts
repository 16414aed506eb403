import type * as english from "../../en/lazy/bot";

export const bot: typeof english.bot = {
  about: "Keď sa na Sedmu nepozeráš, bot ti napíše, že:",
  kinds: {
    begun: "Začal sa tvoj zápas",
    turn: "Si na ťahu v hre bez času",
    challenge: "Niekto ťa vyzýva",
    rematch: "Niekto chce odvetu",
    opponent: "Našiel sa súper",
    search: "Niekto hľadá hru",
    evening: "Začína sa tvoj večer",
  },
  language: "Jazyk bota",
  automatic: "Auto",
};
