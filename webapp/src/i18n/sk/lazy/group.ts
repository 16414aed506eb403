import type * as english from "../../en/lazy/group";
import { plural } from "../counts";

export const group: typeof english.group = {
  title: "Tvoja skupina",
  show: "Výsledky",
  parts: { season: "Sezóna", allTime: "Celkovo", history: "História" },
  order: "Výhry / zápasy. Pri rovnakom počte výhier vedie ten, kto má menej zápasov.",
  onlyFirst: (count) => `Vidíš len prvých ${count} a seba.`,
  wins: (won, played) => `výhry: ${won}, zápasy: ${played}`,
  noMatches: "Zatiaľ žiadny zápas. Pošli do skupiny /play.",
  champions: "Šampióni",
  noChampions: "Prvý šampión tu bude na konci sezóny.",
  evenings: "Večery",
  noEvenings: "Zatiaľ žiadny večer. Pošli do skupiny /evening.",
  size: (players, rounds) =>
    `${plural(players, { one: "# hráč", few: "# hráči", other: "# hráčov" })}, ${plural(rounds, { one: "# kolo", few: "# kolá", other: "# kôl" })}`,
  forgotten: "Bývalý hráč",
  retry: "Skúsiť znova",
  refusals: {
    no_such_group: "Tento odkaz nevedie k žiadnej skupine. Nový ti dá /stats v skupine.",
    not_member: "Túto stránku otvoria len členovia skupiny.",
    membership_unknown:
      "Telegram nepovedal, či do tejto skupiny patríš. Ak to potrvá, nech správca overí, že bot je stále v skupine, a urobí z neho správcu.",
  },
};
