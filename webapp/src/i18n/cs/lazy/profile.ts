import type * as english from "../../en/lazy/profile";
import { plural } from "../counts";

export const graph: typeof english.graph = {
  title: "Vývoj hodnocení",
  range: (low, high) => `Graf tvého hodnocení: nejméně ${low}, nejvíce ${high}`,
  course: (count, first, last) =>
    plural(count, {
      one: `Z ${first} na ${last} za # hodnocený zápas.`,
      few: `Z ${first} na ${last} za # hodnocené zápasy.`,
      other: `Z ${first} na ${last} za # hodnocených zápasů.`,
    }),
};

export const past: typeof english.past = {
  unrated: "bez hodnocení",
  youLeft: "Odchod před koncem se počítá jako prohra.",
  inherited: "Výhra je tvoje, protože soupeř zápas opustil.",
  conceded: "Zápas skončil vzdáním.",
};

export const restricted: typeof english.restricted = {
  nameHidden: "Správce tohoto bota skryl tvoje jméno. Zobrazuješ se jako Anonym.",
  outlasts: "Smazání údajů na tom nic nezmění.",
  keptOut: "Správce tohoto bota tě vyřadil z rychlé hry a z veřejných žebříčků.",
};
