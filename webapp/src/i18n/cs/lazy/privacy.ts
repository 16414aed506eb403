import type * as english from "../../en/lazy/privacy";

export const privacy: typeof english.privacy = {
  title: "Soukromí",
  kept: "Co si Sedma ukládá",
  summary: "Tvoje ID v Telegramu, jméno, uživatelské jméno, jazyk a tvoje hry. Všechno jen na čas.",
  policy: "Zásady ochrany soukromí",
  listed: "Ukazovat mě v nich",
  listedHint: "Tvoje jméno s hodnocením a výsledkem rozdání dne, a když hledáš hru.",
  data: "Tvoje údaje",
  downloadHint: "Jeden soubor JSON s tvým profilem, nastavením, zápasy, lidmi a skupinami.",
  download: "Stáhnout moje údaje",
  tooOften: "To už bylo několik stažení za sebou. Zkus to za deset minut.",
};
