import { plural } from "./counts";

export const waiting = {
  title: "Waiting room",
  seats: "At the table",
  startsAfter: (count: number) =>
    plural(count, {
      one: "The game starts when # more player joins.",
      other: "The game starts when # more players join.",
    }),
  target: (count: number) =>
    plural(count, {
      one: "The match goes to # game point.",
      other: "The match goes to # game points.",
    }),
  leave: "Leave the table",
  makePartner: "Partner",
  addComputer: "+ Computer",
  free: "Remove",
  fill: "Start with computers",
  freed: "The host has freed your seat.",
};
