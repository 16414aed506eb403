import type * as english from "../../en/lazy/learn";
import { points } from "../counts";

export const lesson: typeof english.lesson = {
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

export const rules: typeof english.rules = {
  title: "Ako sa hrá",
  tryLesson: "Vyskúšať za minútu",
  you: "Ty",
  opponent: "Súper",
  partner: "Spoluhráč",
  led: "výnos",
  takes: "berie",
  winner: (who, worth) => `Víťaz: ${who.toLowerCase()}, ${points(worth)}.`,
  burner: (who) => `Víťaz: ${who.toLowerCase()}, 1 víťazný bod.`,
  sections: {
    cards: [
      "Karty",
      "Ide o zdvihy s esami a desiatkami. Kariet je 32, osem hodnôt v štyroch farbách. Žiadna hodnota nie je vyššia ako iná a na farbe nezáleží.",
      "V ruke máš štyri karty a po každom zdvihu si ťaháš do štyroch, kým stačí balíček.",
    ],
    taking: [
      "Prebíjanie",
      "Jeden hráč vynesie a ostatní v smere hodinových ručičiek pridajú ľubovoľnú kartu. Prebíja karta vynesenej hodnoty a každá sedma. Zdvih drží ten, kto prebil posledný. Kto ho vezme, vynáša do ďalšieho.",
    ],
    turning: [
      "Otočenie kola",
      "Ak po kole drží zdvih niekto iný, vynášajúci ho buď nechá, alebo znova prebije. Tým otočí kolo a všetci pridajú ďalšiu kartu. Kolá môžu byť až štyri.",
    ],
    scoring: [
      "Body a víťazné body",
      "Každé eso, každá desiatka a posledný zdvih sú po 10 bodov, spolu 90.",
      "Strana, ktorá má viac bodov, získa 1 víťazný bod, za všetkých 90 bodov 2 a za všetky zdvihy 3. Víťazi v ďalšej hre vynášajú. Keď niekto dosiahne dohodnutý počet víťazných bodov alebo sa dohrá dohodnutý počet hier, zápas vyhráva najvyššie skóre.",
    ],
    pairs: [
      "Dvaja a štyria hráči",
      "Dvaja hrajú proti sebe. Štyria hrajú vo dvojiciach: spoluhráči sedia oproti sebe, body sa im sčítajú a nesmú si radiť.",
    ],
    three: [
      "Traja hráči",
      "Hrá sa bez guľovej osmičky a deviatky. Kto dostane alebo si potiahne červeného kráľa, hrá sám proti ostatným. Tí sa to dozvedia, až keď kráľ padne. Prebíja ako sedma, ale vynesený je to obyčajný kráľ.",
    ],
    burning: [
      "Spálená",
      "Ak máš na ťahu v ruke štyri rovnaké karty, môžeš ich spáliť: hra sa končí a máš 4 víťazné body.",
      "Ak v jednom zdvihu padnú štyri rovnaké karty po sebe, hra sa končí a za štvrtú je 1 víťazný bod. Sedma tu nič nenahrádza. Body zo spálenej hry sa nerátajú. Pri štyroch hráčoch boduje dvojica, pri troch len ten, kto páli.",
    ],
    house: [
      "Domáce pravidlá",
      "Hostiteľ určí, do koľkých víťazných bodov sa hrá, a môže zmeniť dve pravidlá. Spálená sa hrať nemusí, alebo je za štyri po sebe bod navyše a hrá sa ďalej. A otočenie kola môže brať zdvih hneď.",
    ],
  },
  pictured: {
    highest: "Eso osmičku neprebije.",
    sameRank: "Kráľ prebije kráľa.",
    seven: "Sedma prebije čokoľvek.",
    turned: "Otočíš kolo sedmou a súper už neprebije.",
    pairs: "Posledný prebil spoluhráč, tak mu zdvih necháš.",
    redKing: "Červený kráľ prebije eso a prezradí, kto hrá sám.",
    burn: "Štvrtý horník hru spáli.",
    final: "Keď otočenie berie hneď, na tvoju sedmu už nikto neodpovedá.",
  },
};
