import type * as english from "../../en/features/learn";

export const hints: typeof english.hints = {
  lead: "Vynášaš: zahraj ľubovoľnú kartu. Prebiť sa dá rovnakou hodnotou alebo sedmou.",
  take: "Si na ťahu. Prebíja karta rovnakej hodnoty, akú má tá prvá. Na farbe nezáleží.",
  seven: "Si na ťahu. Sedma prebije čokoľvek, najviac sa oplatí na esá a desiatky.",
  discard: "Nemáš čím prebiť, zahraj čokoľvek. Esá a desiatky pripadnú tomu, kto zdvih vezme.",
  turnAnswered:
    "Výnos bol tvoj, môžeš otočiť kolo: prebiješ a ostatní pridajú kartu. Alebo zdvih nechaj.",
  turnFinal: "Výnos bol tvoj, môžeš otočiť kolo: prebiješ a zdvih je hneď tvoj. Alebo ho nechaj.",
  turnAlways:
    "Zdvih držíš a môžeš si ho vziať. Alebo otoč kolo a ostatní musia pridať ďalšiu kartu.",
  forcedPass: "Kto vynáša a nemá čím prebiť, kolo otočiť nemôže. Zdvih berie ten, kto ho drží.",
  points: "Si na ťahu. Každé eso a desiatka dá 10 bodov tomu, kto zdvih vezme.",
  lastTrick: "Si na ťahu. Balíček sa minul a za posledný zdvih je 10 bodov navyše.",
  partner: "Si na ťahu. Spoluhráč sedí oproti a body sa vám sčítajú: dávajte si esá a desiatky.",
  alone: "Si na ťahu. Každý hrá sám a vyhráva, kto má najviac bodov. Červený kráľ je tu obyčajný.",
  kingHidden: "Si na ťahu. Kto dostane červeného kráľa, hrá sám proti dvom. Tajne, kým ho nezahrá.",
  kingOwn: "Červený kráľ je tvoj: hráš sólo proti dvom. Prebíja ako sedma.",
  kingShown: "Červený kráľ prebíja ako sedma. Jeho majiteľ hrá sólo proti vám dvom.",
  handBurn: "Štyri rovnaké karty v ruke môžeš spáliť: hra sa končí a máš 4 víťazné body.",
  burnEnds: "Štyri rovnaké karty po sebe hru spália: hra sa končí a za štvrtú je víťazný bod.",
  burnBonus: "Štyri rovnaké karty po sebe, to je spálená: za štvrtú je víťazný bod a hrá sa ďalej.",
};
