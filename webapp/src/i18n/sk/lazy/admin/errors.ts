import type * as english from "../../../en/lazy/admin/errors";

export const adminErrors: typeof english.adminErrors = {
  title: "Chyby",
  hint: "Čo zlyhalo na serveri a v telefónoch hráčov",
  sources: { server: "Na serveri", phones: "V telefónoch hráčov" },
  none: (days) => `Za posledných ${days} dní žiadna.`,
  unnamed: "Chyba bez opisu",
  times: (count, last) => `${count}×, naposledy ${last}`,
  onlyEarlier: "len v iných verziách",
  first: (when) => `Prvýkrát: ${when}`,
  current: "aktuálna",
  inTheLog: "Celú chybu nájdeš v logu servera.",
  leftOut: "Slová, ktoré by mohli prezradiť hráča, sú vynechané.",
  clear: "Zmazať",
  clearHint: "Keď sa zopakuje, objaví sa znova.",
};
