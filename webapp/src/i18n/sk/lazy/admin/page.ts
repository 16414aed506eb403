import type * as english from "../../../en/lazy/admin/page";

export const admin: typeof english.admin = {
  title: "Správa hry",
  retry: "Skúsiť znova",
};

export const adminStatus: typeof english.adminStatus = {
  title: "Práve teraz",
  hint: "Kto je online a či niečo neviazne",
  people: { online: "online", playing: "v hre", searching: "hľadá hru" },
  outbox: "Správy bota",
  waiting: (messages, chats) => `Čaká na odoslanie: ${messages}. Počet chatov: ${chats}.`,
  allSent: "Žiadna nečaká na odoslanie.",
  failed: "Neúspešné úlohy",
  noneFailed: (days) => `Za posledných ${days} dní žiadna.`,
  failedHint: (days) =>
    `Server ich vzdal za posledných ${days} dní a už ich nespustí. Podrobnosti sú v jeho logu.`,
  times: (count, last) => `${count}×, naposledy ${last}`,
};
