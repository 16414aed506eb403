import type { table as english } from "../en/table";
import { plural, points } from "./counts";

export const table: typeof english = {
  title: "Stôl",
  score: "Víťazné body",
  playingTo: (target) => `do ${target}`,
  hand: "Tvoje karty",
  trick: "Zdvih",
  talon: (count) =>
    plural(count, {
      one: "Balíček: # karta",
      few: "Balíček: # karty",
      other: "Balíček: # kariet",
    }),
  led: "výnos",
  taker: "berie",
  playedByYou: "V zdvihu: ty",
  playedBy: (name) => `V zdvihu: ${name}`,
  dealNumber: (number) => `${number}. hra`,
  youHold: "Zdvih držíš ty",
  holds: (name) => `Zdvih drží ${name}`,
  youTake: (worth) => `Zdvih berieš ty: ${points(worth)}`,
  takes: (name, worth) => `Zdvih berie ${name}: ${points(worth)}`,
  youBurn: "Štyri rovnaké! Páliš ty.",
  burns: (name) => `Štyri rovnaké! Páli ${name}.`,
  waitingFor: (name) => `Na ťahu je ${name}`,
  decides: (name) => `${name} môže otočiť kolo`,
  yourLead: "Si na ťahu: vynes kartu",
  yourTurn: "Si na ťahu: zahraj kartu",
  turnOrLetGo: "Prebi a otoč kolo, alebo zdvih nechaj",
  cannotTurn: "Nemáš čím otočiť kolo",
  letGo: "Nechať",
  leaveToPartner: "Nechať spoluhráčovi",
  burn: "Spáliť z ruky",
};
