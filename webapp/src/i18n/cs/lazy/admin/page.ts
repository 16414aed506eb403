import type * as english from "../../../en/lazy/admin/page";

export const admin: typeof english.admin = {
  title: "Správa hry",
  retry: "Zkusit znovu",
};

export const adminStatus: typeof english.adminStatus = {
  title: "Právě teď",
  hint: "Kdo je online a jestli něco nevázne",
  people: { online: "online", playing: "ve hře", searching: "hledá hru" },
  outbox: "Zprávy bota",
  waiting: (messages, chats) => `Čeká na odeslání: ${messages}. Počet chatů: ${chats}.`,
  allSent: "Žádná nečeká na odeslání.",
  failed: "Neúspěšné úlohy",
  noneFailed: (days) => `Za posledních ${days} dní žádná.`,
  failedHint: (days) =>
    `Server je vzdal za posledních ${days} dní a už je nespustí. Podrobnosti jsou v jeho logu.`,
  times: (count, last) => `${count}×, naposledy ${last}`,
};
