import type * as english from "../../en/lazy/group";
import { plural } from "../counts";

export const group: typeof english.group = {
  title: "Tvoje skupina",
  show: "Výsledky",
  parts: { season: "Sezóna", allTime: "Celkově", history: "Historie" },
  order: "Výhry / zápasy. Při stejném počtu výher vede ten, kdo má méně zápasů.",
  onlyFirst: (count) => `Vidíš jen prvních ${count} a sebe.`,
  wins: (won, played) => `výhry: ${won}, zápasy: ${played}`,
  noMatches: "Zatím žádný zápas. Pošli do skupiny /play.",
  champions: "Šampioni",
  noChampions: "První šampion tu bude na konci sezóny.",
  evenings: "Večery",
  noEvenings: "Zatím žádný večer. Pošli do skupiny /evening.",
  size: (players, rounds) =>
    `${plural(players, { one: "# hráč", few: "# hráči", other: "# hráčů" })}, ${plural(rounds, { one: "# kolo", few: "# kola", other: "# kol" })}`,
  forgotten: "Bývalý hráč",
  retry: "Zkusit znovu",
  refusals: {
    no_such_group: "Tento odkaz k žádné skupině nevede. Nový ti dá /stats ve skupině.",
    not_member: "Tuto stránku otevřou jen členové skupiny.",
    membership_unknown:
      "Telegram neřekl, jestli do této skupiny patříš. Pokud to potrvá, ať správce ověří, že bot je stále ve skupině, a udělá z něj správce.",
  },
};
