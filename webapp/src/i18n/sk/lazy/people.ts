import type * as english from "../../en/lazy/people";
import { plural } from "../counts";

export const known: typeof english.known = {
  title: "S kým hrávaš",
  nobody: "Dohraj s niekým zápas a budeš ho môcť odtiaľto vyzvať.",
  ahead: (score) => `Vedieš ${score}`,
  behind: (score) => `Strácaš ${score}`,
  level: (score) => `Vyrovnané ${score}`,
  together: (count) => plural(count, { one: "# zápas", few: "# zápasy", other: "# zápasov" }),
};

export const blocking: typeof english.blocking = {
  title: "Zablokovaní",
  block: (name) => `Zablokovať: ${name}`,
  unblock: "Odblokovať",
  unblockOf: (name) => `Odblokovať: ${name}`,
  blocked: (name) => `Zablokované: ${name}`,
  unblocked: (name) => `Odblokované: ${name}`,
  meaning:
    "Keď niekoho zablokuješ, jeho výzvy ti neprídu a v rýchlej hre sa nestretnete. Nedozvie sa o tom.",
};

export const calling: typeof english.calling = {
  title: "Zavolať k stolu",
  call: "Zavolať",
  callOf: (name) => `Zavolať: ${name}`,
  keeps: "Koho zavoláš, tomu sa drží miesto.",
  nobody: "Zo svojich zápasov nemáš koho zavolať. Pošli niekomu pozvánku.",
};

export const reporting: typeof english.reporting = {
  meaning:
    "Urážlivé meno nahlás správcovi tohto bota, ktorý ho môže skryť. Hráč sa nedozvie, kto ho nahlásil.",
  report: "Nahlásiť",
  reported: "Nahlásené",
  refusals: {
    no_such_person: "Tento hráč tu už nie je.",
    not_allowed: "Pri tomto hráčovi sa žiadne meno nezobrazuje.",
    rate_limited: "Máš nahlásených veľa mien. Skús to o dve hodiny.",
  },
};
