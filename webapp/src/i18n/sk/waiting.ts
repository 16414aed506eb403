import type { waiting as english } from "../en/waiting";
import { plural } from "./counts";

export const waiting: typeof english = {
  title: "Čakáreň",
  seats: "Pri stole",
  startsAfter: (count) =>
    plural(count, {
      one: "Hra sa začne, keď si prisadne ešte # hráč.",
      few: "Hra sa začne, keď si prisadnú ešte # hráči.",
      other: "Hra sa začne, keď si prisadne ešte # hráčov.",
    }),
  target: (count) =>
    plural(count, {
      one: "Hrá sa na # víťazný bod.",
      few: "Hrá sa na # víťazné body.",
      other: "Hrá sa na # víťazných bodov.",
    }),
  leave: "Odísť od stola",
  makePartner: "Do dvojice",
  addComputer: "+ Počítač",
  free: "Odobrať",
  fill: "Začať s počítačmi",
  freed: "Tvoje miesto pri stole bolo uvoľnené.",
};
