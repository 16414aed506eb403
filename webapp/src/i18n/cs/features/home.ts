import type * as english from "../../en/features/home";

export const home: typeof english.home = {
  tagline: "Sedma bere všechno",
  playingAs: (name) => `Hraješ jako ${name}`,
  playComputer: "Hrát proti počítači",
  haveCode: "Máš kód od kamaráda?",
  code: "Kód stolu",
  notACode: "Tohle není kód stolu. Kód má 8 písmen a číslic a nikdy v něm není 0, 1, I, L ani O.",
  join: "Přisednout",
  yourTables: "Tvoje stoly",
  waiting: "Čeká se na hráče",
  paused: "čeká na tebe",
  yourTurn: "Jsi na tahu",
  playFriends: "Hrát s kamarády",
  quickHint: "S těmi, kdo jsou právě online",
  friendsHint: "Tvůj stůl, tvoje pravidla",
  newcomer: "Nauč se sedmu za minutu",
  lesson: "Lekce",
  rules: "Pravidla",
  more: "Další",
};
