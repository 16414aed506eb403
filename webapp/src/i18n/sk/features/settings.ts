import type * as english from "../../en/features/settings";

export const settings: typeof english.settings = {
  title: "Nastavenia",
  language: "Jazyk",
  fast: "Svižná hra",
  fastHint: "Kratšie pauzy, keď hráš len s počítačmi.",
  sounds: "Zvuky",
  soundsHint: "Tiché zvuky kariet a výsledkov.",
  hints: "Rady k pravidlám",
  hintsHint: "Krátka rada, keď prvýkrát príde na nejaké pravidlo.",
  bot: "Volania a bot",
  privacy: "Súkromie",
  done: "Hotovo",
};
