import type { rules as english } from "../en/rules";
import { points } from "./counts";

export const rules: typeof english = {
  title: "Jak se hraje",
  tryLesson: "Vyzkoušet za minutu",
  you: "Ty",
  opponent: "Soupeř",
  partner: "Spoluhráč",
  led: "výnos",
  takes: "bere",
  winner: (who, worth) => `Vítěz: ${who.toLowerCase()}, ${points(worth)}.`,
  burner: (who) => `Vítěz: ${who.toLowerCase()}, 1 výherní bod.`,
  sections: {
    cards: [
      "Karty",
      "Jde o zdvihy s esy a desítkami. Karet je 32, osm hodnot ve čtyřech barvách. Žádná hodnota není vyšší než jiná a na barvě nezáleží.",
      "V ruce máš čtyři karty a po každém zdvihu dobíráš do čtyř, dokud stačí talón.",
    ],
    taking: [
      "Přebíjení",
      "Jeden hráč vynese a ostatní po směru hodinových ručiček přidají libovolnou kartu. Přebíjí karta vynesené hodnoty a každá sedma. Zdvih drží ten, kdo přebil poslední. Kdo ho vezme, vynáší do dalšího.",
    ],
    turning: [
      "Otočení kola",
      "Drží-li po kole zdvih někdo jiný, vynášející ho buď nechá, nebo znovu přebije. Tím otočí kolo a všichni přidají další kartu. Kola mohou být až čtyři.",
    ],
    scoring: [
      "Body a výherní body",
      "Každé eso, každá desítka a poslední zdvih jsou po 10 bodech, dohromady 90.",
      "Strana s více body získá 1 výherní bod, za všech 90 bodů 2 a za všechny zdvihy 3. Vítězové v další hře vynášejí. Jakmile někdo dosáhne domluveného počtu výherních bodů, vyhrává zápas nejvyšší skóre.",
    ],
    pairs: [
      "Ve dvou a ve čtyřech",
      "Dva hrají proti sobě. Čtyři hrají ve dvojicích: spoluhráči sedí proti sobě, body se jim sčítají a nesmějí si radit.",
    ],
    three: [
      "Ve třech",
      "Hraje se bez kulové osmy a devítky. Kdo dostane nebo si dobere červeného krále, hraje sám proti ostatním. Ti se to dozvědí, až král padne. Přebíjí jako sedma, ale vynesený je to obyčejný král.",
    ],
    burning: [
      "Spálená hra",
      "Máš-li na tahu v ruce čtyři stejné karty, můžeš je spálit: hra končí a máš 4 výherní body.",
      "Padnou-li v jednom zdvihu čtyři stejné karty po sobě, hra končí a za čtvrtou je 1 výherní bod. Sedma tu nic nenahrazuje. Body ze spálené hry se nepočítají. Ve čtyřech boduje dvojice, ve třech jen ten, kdo pálí.",
    ],
    house: [
      "Domácí pravidla",
      "Hostitel určí, do kolika výherních bodů se hraje, a může změnit dvě pravidla. Spálená se hrát nemusí, nebo je za čtyři po sobě bod navíc a hraje se dál. A otočení kola může brát zdvih hned.",
    ],
  },
  pictured: {
    highest: "Eso osmu nepřebije.",
    sameRank: "Král přebije krále.",
    seven: "Sedma přebije cokoli.",
    turned: "Otočíš kolo sedmou a soupeř už nepřebije.",
    pairs: "Poslední přebil spoluhráč, tak mu zdvih necháš.",
    redKing: "Červený král přebije eso a prozradí, kdo hraje sám.",
    burn: "Čtvrtý svršek hru spálí.",
    final: "Když otočení bere hned, na tvou sedmu už nikdo neodpovídá.",
  },
};
