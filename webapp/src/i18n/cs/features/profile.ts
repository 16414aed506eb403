import type * as english from "../../en/features/profile";

export const profile: typeof english.profile = {
  title: "Profil",
  results: "Výsledky",
  rating: "Hodnocení",
  rank: "Pořadí",
  played: "Zápasy",
  won: "Výhry",
  unrated: "Hodnocení získáš rychlou hrou proti lidem.",
  history: "Poslední zápasy",
  noHistory: "Zatím nemáš žádný dohraný zápas.",
  win: "Výhra",
  loss: "Prohra",
  leaderboard: "Žebříček",
  best: "Nejlepší hodnocení",
  nobody: "V žebříčku zatím nikdo není.",
  listing: "Tvoje jméno v žebříčku",
  listings: { shown: "Ukázat", hidden: "Skrýt" },
  forget: "Smazat moje údaje",
  askForget: "Smazat tvoje údaje?",
  forgetting:
    "Hodnocení, výsledky, historie i seznam lidí nenávratně zmizí. Přijdeš o místa u stolů a rozehrané zápasy tím vzdáš.",
  forgotten: "Tvoje údaje jsou smazané.",
};
