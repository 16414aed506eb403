import type { table as english } from "../en/table";
import { plural, points } from "./counts";

export const table: typeof english = {
  title: "Stůl",
  score: "Výherní body",
  playingTo: (target) => `do ${target}`,
  hand: "Tvoje karty",
  trick: "Zdvih",
  talon: (count) =>
    plural(count, { one: "Talón: # karta", few: "Talón: # karty", other: "Talón: # karet" }),
  led: "výnos",
  taker: "bere",
  playedByYou: "Ve zdvihu: ty",
  playedBy: (name) => `Ve zdvihu: ${name}`,
  dealNumber: (number) => `${number}. hra`,
  youHold: "Zdvih držíš ty",
  holds: (name) => `Zdvih drží ${name}`,
  youTake: (worth) => `Zdvih bereš ty: ${points(worth)}`,
  takes: (name, worth) => `Zdvih bere ${name}: ${points(worth)}`,
  youBurn: "Čtyři stejné! Pálíš ty.",
  burns: (name) => `Čtyři stejné! Pálí ${name}.`,
  waitingFor: (name) => `Na tahu je ${name}`,
  decides: (name) => `${name} může otočit kolo`,
  yourLead: "Jsi na tahu: vynes kartu",
  yourTurn: "Jsi na tahu: zahraj kartu",
  turnOrLetGo: "Přebij a otoč kolo, nebo zdvih nech",
  cannotTurn: "Nemáš čím otočit kolo",
  letGo: "Nechat",
  leaveToPartner: "Nechat spoluhráči",
  burn: "Spálit z ruky",
};
