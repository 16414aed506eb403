import type * as english from "../../en/features/settings";

export const settings: typeof english.settings = {
  title: "Nastavení",
  language: "Jazyk",
  fast: "Svižná hra",
  fastHint: "Kratší pauzy, když hraješ jen s počítači.",
  sounds: "Zvuky",
  soundsHint: "Tiché zvuky karet a výsledků.",
  hints: "Nápověda k pravidlům",
  hintsHint: "Krátká rada, když poprvé dojde na nějaké pravidlo.",
  bot: "Volání a bot",
  privacy: "Soukromí",
  done: "Hotovo",
};
