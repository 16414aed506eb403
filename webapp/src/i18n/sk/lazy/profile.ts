import type * as english from "../../en/lazy/profile";
import { plural } from "../counts";

export const graph: typeof english.graph = {
  title: "Vývoj hodnotenia",
  range: (low, high) => `Graf tvojho hodnotenia: najmenej ${low}, najviac ${high}`,
  course: (count, first, last) =>
    plural(count, {
      one: `Z ${first} na ${last} za # hodnotený zápas.`,
      few: `Z ${first} na ${last} za # hodnotené zápasy.`,
      other: `Z ${first} na ${last} za # hodnotených zápasov.`,
    }),
};

export const past: typeof english.past = {
  unrated: "bez hodnotenia",
  youLeft: "Odchod pred koncom sa počíta ako prehra.",
  inherited: "Výhra je tvoja, pretože súper zápas opustil.",
  conceded: "Zápas sa skončil vzdaním.",
};

export const restricted: typeof english.restricted = {
  nameHidden: "Správca tohto bota skryl tvoje meno. Zobrazuješ sa ako Anonym.",
  outlasts: "Vymazanie údajov na tom nič nezmení.",
  keptOut: "Správca tohto bota ťa vyradil z rýchlej hry a z verejných rebríčkov.",
};
