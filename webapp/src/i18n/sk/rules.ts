import type { rules as english } from "../en/rules";
import { points } from "./counts";

export const rules: typeof english = {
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
      "Strana, ktorá má viac bodov, získa 1 víťazný bod, za všetkých 90 bodov 2 a za všetky zdvihy 3. Víťazi v ďalšej hre vynášajú. Keď niekto dosiahne dohodnutý počet víťazných bodov, zápas vyhráva najvyššie skóre.",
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
