import type * as english from "../../en/features/profile";

export const profile: typeof english.profile = {
  title: "Profil",
  results: "Výsledky",
  rating: "Hodnotenie",
  rank: "Poradie",
  played: "Zápasy",
  won: "Výhry",
  unrated: "Hodnotenie získaš rýchlou hrou proti ľuďom.",
  history: "Posledné zápasy",
  noHistory: "Zatiaľ nemáš žiadny dohraný zápas.",
  win: "Výhra",
  loss: "Prehra",
  leaderboard: "Rebríček",
  best: "Najlepšie hodnotenia",
  nobody: "V rebríčku zatiaľ nikto nie je.",
  listing: "Tvoje meno v rebríčku",
  listings: { shown: "Ukázať", hidden: "Skryť" },
  forget: "Vymazať moje údaje",
  askForget: "Vymazať tvoje údaje?",
  forgetting:
    "Hodnotenie, výsledky, história aj zoznam ľudí nenávratne zmiznú. Prídeš o miesta pri stoloch a rozohrané zápasy tým vzdáš.",
  forgotten: "Tvoje údaje sú vymazané.",
};
