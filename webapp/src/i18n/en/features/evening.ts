import { plural } from "../counts";

export const evening = {
  title: "Sedma evening",
  hint: "A tournament for 2 to 64",
  yours: "Your evenings",
  roundOf: (round: number, rounds: number) => `Round ${round} of ${rounds}`,
  round: (round: number, rounds: number) => `round ${round}/${rounds}`,
  players: (count: number) => plural(count, { one: "# player", other: "# players" }),
  paused: "you are paused",
  playNow: "Play",
  leaving:
    "The computer plays for you. Unless you are back before the table ends, you get the round's lowest score and are paused.",
  steppingAway:
    "After two missed moves the computer takes your seat. Unless you come back, you get the round's lowest score and are paused.",
};
