import type * as english from "../en/common";
import { points } from "./counts";

export const common: typeof english.common = {
  back: "Späť",
  announcement: "Oznam",
  connecting: "Pripájam…",
  opening: "Otváram stôl…",
  loading: "Načítavam…",
  unloaded: "Toto sa nepodarilo načítať",
  reload: "Načítať Sedmu znova",
  refused: "To sa nepodarilo. Skús to znova.",
  cancel: "Zrušiť",
  otherNumber: { short: "Iný", label: "Iný počet" },
  close: "Zavrieť",
  points,
};

export const refusals: typeof english.refusals = {
  no_such_table: "Stôl s týmto kódom neexistuje.",
  no_such_evening: "K tomuto odkazu žiadny večer nepatrí. Možno sa už skončil.",
  no_such_person: "Tohto hráča nemožno vyzvať.",
  not_back_yet: "Tohto hráča bude možné vyzvať, keď znova otvorí Sedmu.",
  table_full: "Pri tomto stole je už plno.",
  table_closed: "Tento stôl je zatvorený.",
  not_seated: "Pri tomto stole nesedíš.",
  not_allowed: "To sa teraz nedá.",
  illegal_move: "Toto sa teraz zahrať nedá.",
  too_many_tables: "Máš priveľa otvorených stolov. Niektorý odober krížikom na úvodnej obrazovke.",
  rate_limited: "Priveľa pokusov. Chvíľu počkaj.",
  unavailable: "Server má problémy. Chvíľu počkaj.",
  not_host: "To môže len hostiteľ.",
};

export const stopped: typeof english.stopped = {
  titles: {
    unauthorized: "Prihlásenie sa nepodarilo",
    expired: "Prihlásenie vypršalo",
    replaced: "Sedma je otvorená inde",
  },
  advice: {
    unauthorized: "Otvor Sedmu cez jej bota v Telegrame.",
    expired:
      "Zavri Sedmu a otvor ju znova. Ak to nepomôže, reštartuj Telegram. Miesta pri stoloch ti zostanú.",
    replaced: "Máš otvorených priveľa okien, preto sa toto odpojilo.",
  },
  retry: "Skúsiť znova",
};
