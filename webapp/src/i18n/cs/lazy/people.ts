import type * as english from "../../en/lazy/people";
import { plural } from "../counts";

export const known: typeof english.known = {
  title: "S kým hráváš",
  nobody: "Dohraj s někým zápas a půjde ho odsud vyzvat.",
  ahead: (score) => `Vedeš ${score}`,
  behind: (score) => `Ztrácíš ${score}`,
  level: (score) => `Vyrovnáno ${score}`,
  together: (count) => plural(count, { one: "# zápas", few: "# zápasy", other: "# zápasů" }),
};

export const blocking: typeof english.blocking = {
  title: "Zablokovaní",
  block: (name) => `Zablokovat: ${name}`,
  unblock: "Odblokovat",
  unblockOf: (name) => `Odblokovat: ${name}`,
  blocked: (name) => `Zablokováno: ${name}`,
  unblocked: (name) => `Odblokováno: ${name}`,
  meaning:
    "Když někoho zablokuješ, jeho výzvy ti nepřijdou a v rychlé hře se nepotkáte. Nedozví se o tom.",
};

export const calling: typeof english.calling = {
  title: "Zavolat ke stolu",
  call: "Zavolat",
  callOf: (name) => `Zavolat: ${name}`,
  keeps: "Koho zavoláš, tomu se drží místo.",
  nobody: "Ze svých zápasů nemáš koho zavolat. Pošli někomu pozvánku.",
};

export const reporting: typeof english.reporting = {
  meaning:
    "Urážlivé jméno nahlas správci tohoto bota, který ho může skrýt. Hráč se nedozví, kdo ho nahlásil.",
  report: "Nahlásit",
  reported: "Nahlášeno",
  refusals: {
    no_such_person: "Tento hráč už tu není.",
    not_allowed: "U tohoto hráče se žádné jméno nezobrazuje.",
    rate_limited: "Máš nahlášeno hodně jmen. Zkus to za dvě hodiny.",
  },
};
