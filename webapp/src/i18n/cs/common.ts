import type * as english from "../en/common";
import { points } from "./counts";

export const common: typeof english.common = {
  back: "Zpět",
  announcement: "Oznámení",
  connecting: "Připojuji…",
  opening: "Otevírám stůl…",
  loading: "Načítám…",
  unloaded: "Tohle se nepodařilo načíst",
  reload: "Načíst Sedmu znovu",
  refused: "To se nepovedlo. Zkus to znovu.",
  cancel: "Zrušit",
  otherNumber: { short: "Jiný", label: "Jiný počet" },
  close: "Zavřít",
  points,
};

export const refusals: typeof english.refusals = {
  no_such_table: "Stůl s tímto kódem neexistuje.",
  no_such_evening: "K tomuto odkazu žádný večer nepatří. Možná už skončil.",
  no_such_person: "Tohoto hráče vyzvat nejde.",
  not_back_yet: "Tohoto hráče půjde vyzvat, až znovu otevře Sedmu.",
  table_full: "U tohoto stolu už je plno.",
  table_closed: "Tento stůl je zavřený.",
  not_seated: "U tohoto stolu nesedíš.",
  not_allowed: "To teď nejde.",
  illegal_move: "Tohle teď zahrát nejde.",
  too_many_tables: "Máš moc otevřených stolů. Některý odeber křížkem na úvodní obrazovce.",
  rate_limited: "Příliš mnoho pokusů. Chvíli počkej.",
  unavailable: "Server má potíže. Chvíli počkej.",
  not_host: "To může jen hostitel.",
};

export const stopped: typeof english.stopped = {
  titles: {
    unauthorized: "Přihlášení se nepovedlo",
    expired: "Přihlášení vypršelo",
    replaced: "Sedma je otevřená jinde",
  },
  advice: {
    unauthorized: "Otevři Sedmu přes jejího bota v Telegramu.",
    expired:
      "Zavři Sedmu a otevři ji znovu. Když to nepomůže, restartuj Telegram. Místa u stolů ti zůstanou.",
    replaced: "Máš otevřeno moc oken, a tak se tohle odpojilo.",
  },
  retry: "Zkusit znovu",
};
