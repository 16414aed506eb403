import type * as english from "../../en/lazy/quick";
import { plural } from "../counts";

export const search: typeof english.search = {
  idle: "Kdo tu teď je",
  find: "Najít hru",
  anySize: "Jakýkoli",
  opponents: "Soupeři",
  anyone: "Začít brzy",
  anyoneHint: "Když nikdo nepřijde, hraješ s počítači a hledám dál.",
  peopleOnlyHint: "Žádné počítače, ať to trvá jakkoli dlouho.",
  about:
    "Krátký zápas na čas. Hodnocení se může změnit, když hrají jen lidé. Veřejné žebříčky ukazují tvoje jméno a hodnocení, pokud se v nich neskryješ.",
  computersIn: (seconds) => `Za ${seconds} s nastoupí počítače.`,
  asking: (count) =>
    plural(count, {
      one: "Volám k tobě # hráče…",
      few: "Volám k tobě # hráče…",
      other: "Volám k tobě # hráčů…",
    }),
  first: "Zápas se zrušil bez hodnocení. Jsi v čele fronty.",
  someone: "někdo",
  nobodyWaits: "Nikdo další nečeká",
  nobodyPlays: "Nikdo teď nehraje",
  playing: (count) =>
    plural(count, { one: "Hraje # hráč", few: "Hrají # hráči", other: "Hraje # hráčů" }),
  findable: (count) =>
    plural(count, { one: "# hledá soupeře", few: "# hledají soupeře", other: "# hledá soupeře" }),
  keptOut: "Rychlou hru hrát nemůžeš",
  keptOutHint: "Rozhodl tak správce tohoto bota. S přáteli a proti počítači můžeš hrát dál.",
  barred: "Znovu můžeš hledat za",
  barredHint: "Několik tvých zápasů se zrušilo kvůli tvému odchodu nebo nepřítomnosti.",
  alert: "Zavolej mě, až bude někdo hledat",
  alertHint: "Vyber, na jak dlouho.",
  mayClose: "Sedmu můžeš zatím zavřít.",
  minutes: (count) => `${count} min`,
  hours: (count) => plural(count, { one: "# hodinu", few: "# hodiny", other: "# hodin" }),
  callsLeft: (count) =>
    plural(count, {
      one: "Zavolám nejvýš #×.",
      few: "Zavolám nejvýš #×.",
      other: "Zavolám nejvýš #×.",
    }),
  stopAlert: "Nevolat",
  unfinished: "Tvůj zápas ještě běží",
  resigning: "Novým hledáním ho vzdáš a prohraješ.",
  resigningRated: "Novým hledáním ho vzdáš. Prohraješ a klesne ti hodnocení.",
  backToMatch: "Zpět k zápasu",
  resignAndSearch: "Vzdát a hledat",
};
