import type * as english from "../../../en/lazy/admin/errors";

export const adminErrors: typeof english.adminErrors = {
  title: "Chyby",
  hint: "Co selhalo na serveru a v telefonech hráčů",
  sources: { server: "Na serveru", phones: "V telefonech hráčů" },
  none: (days) => `Za posledních ${days} dní žádná.`,
  unnamed: "Chyba bez popisu",
  times: (count, last) => `${count}×, naposledy ${last}`,
  onlyEarlier: "jen v jiných verzích",
  first: (when) => `Poprvé: ${when}`,
  current: "aktuální",
  inTheLog: "Celou chybu najdeš v logu serveru.",
  leftOut: "Slova, která by mohla prozradit hráče, jsou vynechaná.",
  clear: "Smazat",
  clearHint: "Když se zopakuje, objeví se znovu.",
};
