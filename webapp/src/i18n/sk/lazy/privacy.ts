import type * as english from "../../en/lazy/privacy";

export const privacy: typeof english.privacy = {
  title: "Súkromie",
  kept: "Čo si Sedma ukladá",
  summary: "Tvoje ID v Telegrame, meno, používateľské meno, jazyk a tvoje hry. Všetko len na čas.",
  policy: "Zásady ochrany súkromia",
  listed: "Ukazovať ma v nich",
  listedHint: "Tvoje meno s hodnotením a výsledkom rozdania dňa, a keď hľadáš hru.",
  data: "Tvoje údaje",
  downloadHint: "Jeden súbor JSON s tvojím profilom, nastaveniami, zápasmi, ľuďmi a skupinami.",
  download: "Stiahnuť moje údaje",
  tooOften: "To už bolo niekoľko stiahnutí za sebou. Skús to o desať minút.",
};
