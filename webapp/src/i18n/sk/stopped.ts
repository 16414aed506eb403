import type { stopped as english } from "../en/stopped";

export const stopped: typeof english = {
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
