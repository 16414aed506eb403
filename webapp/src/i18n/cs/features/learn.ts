import type * as english from "../../en/features/learn";

export const hints: typeof english.hints = {
  lead: "Vynášíš: zahraj libovolnou kartu. Přebít se dá stejnou hodnotou nebo sedmou.",
  take: "Jsi na tahu. Přebíjí karta stejné hodnoty, jakou má ta první. Na barvě nezáleží.",
  seven: "Jsi na tahu. Sedma přebije cokoli, nejvíc se vyplatí na esa a desítky.",
  discard: "Nemáš čím přebít, zahraj cokoli. Esa a desítky připadnou tomu, kdo zdvih vezme.",
  turnAnswered:
    "Výnos byl tvůj, můžeš otočit kolo: přebiješ a ostatní přidají kartu. Nebo zdvih nech.",
  turnFinal: "Výnos byl tvůj, můžeš otočit kolo: přebiješ a zdvih je hned tvůj. Nebo ho nech.",
  turnAlways: "Zdvih držíš a můžeš si ho vzít. Nebo otoč kolo a ostatní musí přidat další kartu.",
  forcedPass: "Kdo vynáší a nemá čím přebít, kolo otočit nemůže. Zdvih bere ten, kdo ho drží.",
  points: "Jsi na tahu. Každé eso a desítka dá 10 bodů tomu, kdo zdvih vezme.",
  lastTrick: "Jsi na tahu. Talón je pryč a za poslední zdvih je 10 bodů navíc.",
  partner: "Jsi na tahu. Spoluhráč sedí naproti a body se vám sčítají: mažte si esa a desítky.",
  alone: "Jsi na tahu. Každý hraje sám a vyhrává, kdo má nejvíc bodů. Červený král je tu obyčejný.",
  kingHidden:
    "Jsi na tahu. Kdo dostane červeného krále, hraje sám proti dvěma. Tajně, dokud ho nezahraje.",
  kingOwn: "Červený král je tvůj: hraješ sólo proti dvěma. Přebíjí jako sedma.",
  kingShown: "Červený král přebíjí jako sedma. Jeho majitel hraje sólo proti vám dvěma.",
  handBurn: "Čtyři stejné karty v ruce můžeš spálit: hra končí a máš 4 výherní body.",
  burnEnds: "Čtyři stejné karty po sobě hru spálí: hra končí a za čtvrtou je výherní bod.",
  burnBonus: "Čtyři stejné karty po sobě, to je spálená: za čtvrtou je výherní bod a hraje se dál.",
};
