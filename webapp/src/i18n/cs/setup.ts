import type { setup as english } from "../en/setup";

export const setup: typeof english = {
  match: "Zápas",
  players: "Počet hráčů",
  playersHints: [
    "Jeden na jednoho.",
    "Kdo dostane červeného krále, hraje proti zbylým dvěma.",
    "Dvě dvojice. Spoluhráči sedí proti sobě.",
  ],
  target: "Na kolik výherních bodů",
  houseRules: "Domácí pravidla",
  turn: "Otočení kola",
  turns: { answered: "Lze přebít", final: "Bere hned" },
  turnHints: {
    answered: "Když vynášející otočí kolo, všichni přidají další kartu.",
    final: "Když vynášející otočí kolo, zdvih je hned jeho.",
  },
  burning: "Spálená hra",
  burnings: { ends: "Končí hru", bonus: "Bod navíc", off: "Nehraje se" },
  burningHints: {
    ends: "Čtyři stejné karty, v ruce nebo po sobě, ukončí hru.",
    bonus: "Čtyři stejné karty po sobě dají výherní bod a hraje se dál; z ruky hru ukončí.",
    off: "Čtyři stejné karty nic neznamenají.",
  },
  clock: "Čas na tah",
  noClock: "Bez limitu",
  seconds: (count) => `${count} s`,
  clockHint: (seconds) =>
    seconds
      ? `Po ${seconds} s zahraje tah počítač.`
      : "Bez časového limitu může zápas trvat i několik dní.",
};
