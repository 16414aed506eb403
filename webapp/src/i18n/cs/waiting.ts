import type { waiting as english } from "../en/waiting";
import { plural } from "./counts";

export const waiting: typeof english = {
  title: "Čekárna",
  seats: "U stolu",
  startsAfter: (count) =>
    plural(count, {
      one: "Hra začne, až přisedne ještě # hráč.",
      few: "Hra začne, až přisednou ještě # hráči.",
      other: "Hra začne, až přisedne ještě # hráčů.",
    }),
  target: (count) =>
    plural(count, {
      one: "Hraje se na # výherní bod.",
      few: "Hraje se na # výherní body.",
      other: "Hraje se na # výherních bodů.",
    }),
  leave: "Odejít od stolu",
  makePartner: "Do dvojice",
  addComputer: "+ Počítač",
  free: "Odebrat",
  fill: "Začít s počítači",
  freed: "Tvoje místo u stolu bylo uvolněno.",
};
