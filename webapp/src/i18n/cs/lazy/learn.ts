import type * as english from "../../en/lazy/learn";
import { points } from "../counts";

export const lesson: typeof english.lesson = {
  title: "Sedma za minutu",
  goal: "Každý zahraje jednu kartu a vznikne zdvih. Ber zdvihy s esy a desítkami: jsou po 10 bodech. Ostatní karty se nepočítají.",
  start: "Začít",
  skip: "Přeskočit",
  steps: {
    take: {
      ask: "Počítač začíná zdvih králem. Přebíjí se kartou stejné hodnoty: klepni na svého krále.",
      retry: "V sedmě není žádná karta vyšší, ani eso, a na barvě nezáleží. Na krále dej krále.",
      done: "Král bere krále. Zdvih je tvůj.",
    },
    lead: {
      ask: "Oba si doberete kartu. Kdo bere zdvih, vynáší do dalšího. Začni levně, osmou.",
      retry: "Tu si nech: eso je za 10 bodů a sedma se bude hodit. S osmou nic neriskuješ.",
      done: "Teď odpoví počítač.",
    },
    let_go: {
      ask: "Počítač přebil osmou. Kdo vynáší, smí bojovat dál, ale tady nejsou body. Zdvih mu nech.",
      retry: "Tím zdvih přebiješ, ale nic v něm není. Sedmu si šetři a klepni na „Nechat“.",
      done: "Žádná škoda. Vynáší počítač.",
    },
    seven: {
      ask: "Desítka, 10 bodů! Desítku nemáš, ale sedma přebije cokoli. Zahraj sedmu.",
      retry: "Tak by 10 bodů zůstalo počítači. Desítku přebije jen desítka nebo sedma.",
      done: "Proto se hře říká sedma. Máš 10 bodů!",
    },
    pair: {
      ask: "Vynášíš. Se dvěma esy můžeš jedno risknout, druhé zůstane v záloze. Vynes eso.",
      retry: "To je opatrné, ale body chtějí odvahu. Vynes eso, druhým ho ubráníš.",
      done: "Teď odpoví počítač.",
    },
    turn: {
      ask: "Přebito, a jde o 20 bodů! Výnos byl tvůj, tak přebij druhým esem. Tomu se říká otočit kolo.",
      retry: "Tím přijdeš o 20 bodů. O tenhle zdvih se vyplatí bojovat: zahraj eso.",
      done: "Počítač musí přidat kartu a nemá čím přebít. Bereš 30 bodů!",
    },
    last_trick: {
      ask: "Přeskočíme na konec, stav je 40\u00a0:\u00a040. Za poslední zdvih je 10 bodů navíc. Vezmi ho!",
      retry: "Devítku přebij devítkou.",
      done: "Poslední zdvih je tvůj: 50 : 40!",
    },
  },
  again: "Zkus to jinak.",
  finished: "Umíš sedmu!",
  summary: [
    "Přebíjí stejná hodnota nebo sedma.",
    "Kdo vynáší, může otočit kolo, nebo zdvih nechat.",
    "Esa, desítky a poslední zdvih jsou po 10 bodech.",
    "Kdo má víc bodů, získá výherní bod. Na výherní body se hraje zápas.",
  ],
  play: "Hrát naostro",
};

export const rules: typeof english.rules = {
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
      "Strana s více body získá 1 výherní bod, za všech 90 bodů 2 a za všechny zdvihy 3. Vítězové v další hře vynášejí. Jakmile někdo dosáhne domluveného počtu výherních bodů nebo se dohraje domluvený počet her, vyhrává zápas nejvyšší skóre.",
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
