import type * as english from "../../en/lazy/quick";
import { plural } from "../counts";

export const search: typeof english.search = {
  idle: "Kto tu teraz je",
  find: "Nájsť hru",
  anySize: "Hocijaký",
  opponents: "Súperi",
  anyone: "Začať čoskoro",
  anyoneHint: "Ak nikto nepríde, hráš s počítačmi a hľadám ďalej.",
  peopleOnlyHint: "Žiadne počítače, nech to trvá akokoľvek dlho.",
  about:
    "Krátky zápas na čas. Hodnotenie sa môže zmeniť, keď hrajú len ľudia. Verejné rebríčky ukazujú tvoje meno a hodnotenie, ak sa v nich neskryješ.",
  computersIn: (seconds) => `O ${seconds} s nastúpia počítače.`,
  asking: (count) =>
    plural(count, {
      one: "Volám k tebe # hráča…",
      few: "Volám k tebe # hráčov…",
      other: "Volám k tebe # hráčov…",
    }),
  first: "Zápas sa zrušil bez hodnotenia. Si na čele radu.",
  someone: "niekto",
  nobodyWaits: "Nikto ďalší nečaká",
  nobodyPlays: "Nikto teraz nehrá",
  playing: (count) =>
    plural(count, { one: "Hrá # hráč", few: "Hrajú # hráči", other: "Hrá # hráčov" }),
  findable: (count) =>
    plural(count, { one: "# hľadá súpera", few: "# hľadajú súpera", other: "# hľadá súpera" }),
  keptOut: "Rýchlu hru hrať nemôžeš",
  keptOutHint: "Rozhodol tak správca tohto bota. S priateľmi a proti počítaču môžeš hrať ďalej.",
  barred: "Znova môžeš hľadať o",
  barredHint: "Niekoľko tvojich zápasov sa zrušilo pre tvoj odchod alebo neprítomnosť.",
  alert: "Zavolaj ma, keď bude niekto hľadať",
  alertHint: "Vyber, na ako dlho.",
  mayClose: "Sedmu môžeš zatiaľ zavrieť.",
  minutes: (count) => `${count} min`,
  hours: (count) => plural(count, { one: "# hodinu", few: "# hodiny", other: "# hodín" }),
  callsLeft: (count) =>
    plural(count, {
      one: "Zavolám najviac #×.",
      few: "Zavolám najviac #×.",
      other: "Zavolám najviac #×.",
    }),
  stopAlert: "Nevolať",
  unfinished: "Tvoj zápas ešte beží",
  resigning: "Novým hľadaním ho vzdáš a prehráš.",
  resigningRated: "Novým hľadaním ho vzdáš. Prehráš a klesne ti hodnotenie.",
  backToMatch: "Späť k zápasu",
  resignAndSearch: "Vzdať a hľadať",
};
