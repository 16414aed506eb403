import type * as english from "../../en/features/quick";
import { plural } from "../counts";

export const quick: typeof english.quick = {
  title: "Rýchla hra",
  adjust: "Možnosti rýchlej hry",
  searching: "Hľadám hráčov…",
  ended: "Hľadanie sa skončilo",
  peopleOnly: "Počkať na ľudí",
  waiting: (count) =>
    plural(count, { one: "Čaká # hráč", few: "Čakajú # hráči", other: "Čaká # hráčov" }),
  callingUntil: (time) => `Volanie platí do ${time}`,
  findable: "Hľadám ďalej",
  findableHint: "Keď sa objaví človek, dám ti vedieť.",
  turnOff: "Vypnúť",
  notFindable: "Človeka už nehľadám.",
};
