import type * as english from "../../en/features/quick";
import { plural } from "../counts";

export const quick: typeof english.quick = {
  title: "Rychlá hra",
  adjust: "Možnosti rychlé hry",
  searching: "Hledám hráče…",
  ended: "Hledání skončilo",
  peopleOnly: "Počkat na lidi",
  waiting: (count) =>
    plural(count, { one: "Čeká # hráč", few: "Čekají # hráči", other: "Čeká # hráčů" }),
  callingUntil: (time) => `Volání platí do ${time}`,
  findable: "Hledám dál",
  findableHint: "Objeví-li se člověk, dám ti vědět.",
  turnOff: "Vypnout",
  notFindable: "Člověka už nehledám.",
};
