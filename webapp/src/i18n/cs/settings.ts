import type { settings as english } from "../en/settings";

export const settings: typeof english = {
  title: "Nastavení",
  language: "Jazyk",
  sounds: "Zvuky",
  soundsHint: "Tiché zvuky karet a výsledků.",
  hints: "Nápověda k pravidlům",
  hintsHint: "Krátká rada, když poprvé dojde na nějaké pravidlo.",
  done: "Hotovo",
};
