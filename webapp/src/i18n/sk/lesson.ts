import type { lesson as english } from "../en/lesson";

export const lesson: typeof english = {
  title: "Sedma za minútu",
  goal: "Každý zahrá jednu kartu a vznikne zdvih. Ber zdvihy s esami a desiatkami: sú po 10 bodov. Ostatné karty sa nerátajú.",
  start: "Začať",
  skip: "Preskočiť",
  steps: {
    take: {
      ask: "Počítač začína zdvih kráľom. Prebíja sa kartou rovnakej hodnoty: ťukni na svojho kráľa.",
      retry:
        "V sedme nie je žiadna karta vyššia, ani eso, a na farbe nezáleží. Na kráľa daj kráľa.",
      done: "Kráľ berie kráľa. Zdvih je tvoj.",
    },
    lead: {
      ask: "Obaja si potiahnete kartu. Kto berie zdvih, vynáša do ďalšieho. Začni lacno, osmičkou.",
      retry: "Tú si nechaj: eso je za 10 bodov a sedma sa ešte zíde. S osmičkou nič neriskuješ.",
      done: "Teraz odpovie počítač.",
    },
    let_go: {
      ask: "Počítač prebil osmičkou. Kto vynáša, smie bojovať ďalej, ale tu nie sú body. Zdvih mu nechaj.",
      retry: "Tým zdvih prebiješ, ale nič v ňom nie je. Sedmu si šetri a ťukni na „Nechať“.",
      done: "Žiadna škoda. Vynáša počítač.",
    },
    seven: {
      ask: "Desiatka, 10 bodov! Desiatku nemáš, ale sedma prebije čokoľvek. Zahraj sedmu.",
      retry: "Tak by 10 bodov zostalo počítaču. Desiatku prebije len desiatka alebo sedma.",
      done: "Preto sa hra volá sedma. Máš 10 bodov!",
    },
    pair: {
      ask: "Vynášaš. S dvoma esami môžeš jedno risknúť, druhé zostane v zálohe. Vynes eso.",
      retry: "To je opatrné, ale body chcú odvahu. Vynes eso, druhým ho ubrániš.",
      done: "Teraz odpovie počítač.",
    },
    turn: {
      ask: "Prebité, a ide o 20 bodov! Výnos bol tvoj, tak prebi druhým esom. Tomu sa hovorí otočiť kolo.",
      retry: "Tým prídeš o 20 bodov. O tento zdvih sa oplatí bojovať: zahraj eso.",
      done: "Počítač musí pridať kartu a nemá čím prebiť. Berieš 30 bodov!",
    },
    last_trick: {
      ask: "Preskočíme na koniec, stav je 40\u00a0:\u00a040. Za posledný zdvih je 10 bodov navyše. Vezmi ho!",
      retry: "Deviatku prebi deviatkou.",
      done: "Posledný zdvih je tvoj: 50 : 40!",
    },
  },
  again: "Skús to inak.",
  finished: "Vieš hrať sedmu!",
  summary: [
    "Prebíja rovnaká hodnota alebo sedma.",
    "Kto vynáša, môže otočiť kolo, alebo zdvih nechať.",
    "Esá, desiatky a posledný zdvih sú po 10 bodov.",
    "Kto má viac bodov, získa víťazný bod. Na víťazné body sa hrá zápas.",
  ],
  play: "Hrať naostro",
};
