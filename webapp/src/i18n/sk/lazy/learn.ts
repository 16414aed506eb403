import type * as english from "../../en/lazy/learn";
import { points } from "../counts";

export const lesson: typeof english.lesson = {
  title: "Sedma za minútu",
  goal: "Každý zahrá jednu kartu a vznikne zdvih. Ber zdvihy s esami a desiatkami: sú po 10 bodov. Ostatné karty sa nerátajú.",
  soldiers: "Body nenesú ani dvaja vojaci. D znamená dolník a H horník.",
  start: "Začať",
  skip: "Preskočiť",
  steps: {
    take: {
      ask: "Počítač začína kráľom. Prúžok „K 7 berie“ hovorí, že ho prebije kráľ alebo sedma. Ťukni na svojho kráľa.",
      retry:
        "V sedme nie je žiadna karta vyššia, ani eso, a na farbe nezáleží. Na kráľa daj kráľa.",
      done: "Rovnaká hodnota prebíja. Zdvih je tvoj.",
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
  thisTable: "Pri tomto stole",
  singleDeal: "Hrá sa len táto jedna hra.",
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
      "Ide o zdvihy s esami a desiatkami. Kariet je 32, osem hodnôt v štyroch farbách. Žiadna hodnota nie je vyššia ako iná a na farbe nezáleží. Vojaci označení D a H sú dolník a horník.",
      "V ruke máš štyri karty a po každom zdvihu si ťaháš do štyroch, kým stačí balíček.",
    ],
    taking: [
      "Prebíjanie",
      "Jeden hráč vynesie a ostatní v smere hodinových ručičiek pridajú ľubovoľnú kartu. Prebíja karta vynesenej hodnoty a každá sedma. Zdvih drží ten, kto prebil posledný. Kto ho vezme, vynáša do ďalšieho. Prúžok uprostred stola ukazuje, čo berie a koľko je v zdvihu bodov.",
    ],
    turning: [
      "Otočenie kola",
      "Ak po kole drží zdvih niekto iný, vynášajúci ho buď nechá, alebo znova prebije. Tým otočí kolo a všetci pridajú ďalšiu kartu. Kolá môžu byť až štyri.",
    ],
    turningAlways: [
      "Otočenie kola",
      "Vynášajúci sa rozhoduje po každom kole, nech zdvih drží ktokoľvek: buď ho ukončí, alebo zahrá ďalšiu kartu, ktorá prebíja. Tým otočí kolo a všetci pridajú ďalšiu kartu. Kolá môžu byť až štyri.",
      "Aj keď teda zdvih drží, smie hrať ďalej a ťahať z ostatných esá a desiatky. Tí ho však môžu prebiť.",
    ],
    turningFinal: [
      "Otočenie kola",
      "Ak po kole drží zdvih niekto iný, vynášajúci ho buď nechá, alebo znova prebije. Tým otočí kolo a zdvih hneď berie, nikto už neodpovedá.",
      "Na konci hry sa preto karty môžu míňať nerovnako. Kto žiadnu nemá, vynecháva.",
    ],
    scoring: [
      "Body a víťazné body",
      "Každé eso, každá desiatka a posledný zdvih sú po 10 bodov, spolu 90.",
      "Strana, ktorá má viac bodov, získa 1 víťazný bod, za všetkých 90 bodov 2 a za všetky zdvihy 3. Víťazi v ďalšej hre vynášajú. Keď niekto dosiahne dohodnutý počet víťazných bodov alebo sa dohrá dohodnutý počet hier, zápas vyhráva najvyššie skóre.",
    ],
    scoringAlone: [
      "Body a víťazné body",
      "Každé eso, každá desiatka a posledný zdvih sú po 10 bodov, spolu 90.",
      "Kto má najviac bodov, získa 1 víťazný bod, za všetkých 90 bodov 2 a za všetky zdvihy 3. Ak sa dvaja delia o prvé miesto, každý získa 1. Keď majú všetci po 30, neboduje nikto.",
      "Keď niekto dosiahne dohodnutý počet víťazných bodov alebo sa dohrá dohodnutý počet hier, zápas vyhráva najvyššie skóre.",
    ],
    two: ["Dvaja hráči", "Hráte jeden proti druhému."],
    pairs: [
      "Štyria hráči",
      "Hrá sa vo dvojiciach: spoluhráči sedia oproti sebe, body sa im sčítajú a nesmú si radiť.",
    ],
    three: [
      "Traja hráči",
      "Hrá sa bez guľovej osmičky a deviatky. Kto dostane alebo si potiahne červeného kráľa, hrá sám proti ostatným. Tí sa to dozvedia, až keď kráľ padne. Prebíja ako sedma, ale vynesený je to obyčajný kráľ.",
    ],
    threeAlone: [
      "Traja hráči",
      "Hrá sa bez guľovej osmičky a deviatky. Každý hrá sám a ráta si svoje body. Červený kráľ je kráľ ako každý iný.",
    ],
    burning: [
      "Spálená",
      "Ak máš na ťahu v ruke štyri rovnaké karty, môžeš ich spáliť: hra sa končí a máš 4 víťazné body.",
      "Ak v jednom zdvihu padnú štyri rovnaké karty po sebe, hra sa končí a za štvrtú je 1 víťazný bod. Sedma tu nič nenahrádza. Body zo spálenej hry sa nerátajú. Pri štyroch hráčoch boduje dvojica, pri troch len ten, kto páli.",
    ],
    burningBonus: [
      "Spálená",
      "Ak máš na ťahu v ruke štyri rovnaké karty, môžeš ich spáliť: hra sa končí, body z nej sa nerátajú a máš 4 víťazné body.",
      "Ak v jednom zdvihu padnú štyri rovnaké karty po sebe, za štvrtú je 1 víťazný bod navyše a hrá sa ďalej. Sedma tu nič nenahrádza. Pri štyroch hráčoch boduje dvojica, pri troch len ten, kto páli.",
    ],
    house: [
      "Domáce pravidlá",
      "Hostiteľ určí dĺžku zápasu a môže zmeniť tri pravidlá. Vynášajúci môže mať právo otočiť kolo, aj keď zdvih drží, alebo môže otočenie brať zdvih hneď. Spálená sa hrať nemusí, alebo je za štyri po sebe bod navyše a hrá sa ďalej. A v trojici môže hrať každý sám, s obyčajným červeným kráľom.",
      "Podľa čoho sa hrá pri tvojom stole, ukáže tlačidlo Pravidlá v jeho ponuke.",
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
    always: "Keď sa smie otočiť vždy, hráš ďalej druhým esom a padne ti desiatka.",
    alone: "Keď hrá každý sám, červený kráľ eso neprebije.",
    final: "Keď otočenie berie hneď, na tvoju sedmu už nikto neodpovedá.",
  },
};
