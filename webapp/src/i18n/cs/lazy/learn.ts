import type * as english from "../../en/lazy/learn";
import { points } from "../counts";

export const lesson: typeof english.lesson = {
  title: "Sedma za minutu",
  goal: "Každý zahraje jednu kartu a vznikne zdvih. Ber zdvihy s esy a desítkami: jsou po 10 bodech. Ostatní karty se nepočítají.",
  soldiers: "Body nenesou ani dva vojáci. Sp znamená spodek a Sv svršek.",
  start: "Začít",
  skip: "Přeskočit",
  steps: {
    take: {
      ask: "Počítač začíná králem. Proužek „K 7 bere“ říká, že ho přebije král nebo sedma. Klepni na svého krále.",
      retry: "V sedmě není žádná karta vyšší, ani eso, a na barvě nezáleží. Na krále dej krále.",
      done: "Stejná hodnota přebíjí. Zdvih je tvůj.",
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
  thisTable: "U tohoto stolu",
  singleDeal: "Hraje se jen tato jedna hra.",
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
      "Jde o zdvihy s esy a desítkami. Karet je 32, osm hodnot ve čtyřech barvách. Žádná hodnota není vyšší než jiná a na barvě nezáleží. Vojáci označení Sp a Sv jsou spodek a svršek.",
      "V ruce máš čtyři karty a po každém zdvihu dobíráš do čtyř, dokud stačí talón.",
    ],
    taking: [
      "Přebíjení",
      "Jeden hráč vynese a ostatní po směru hodinových ručiček přidají libovolnou kartu. Přebíjí karta vynesené hodnoty a každá sedma. Zdvih drží ten, kdo přebil poslední. Kdo ho vezme, vynáší do dalšího. Proužek uprostřed stolu ukazuje, co bere a kolik je ve zdvihu bodů.",
    ],
    turning: [
      "Otočení kola",
      "Drží-li po kole zdvih někdo jiný, vynášející ho buď nechá, nebo znovu přebije. Tím otočí kolo a všichni přidají další kartu. Kola mohou být až čtyři.",
    ],
    turningAlways: [
      "Otočení kola",
      "Vynášející se rozhoduje po každém kole, ať zdvih drží kdokoli: buď ho ukončí, nebo zahraje další kartu, která přebíjí. Tím otočí kolo a všichni přidají další kartu. Kola mohou být až čtyři.",
      "I když tedy zdvih drží, smí hrát dál a tahat z ostatních esa a desítky. Ti ho ale mohou přebít.",
    ],
    turningFinal: [
      "Otočení kola",
      "Drží-li po kole zdvih někdo jiný, vynášející ho buď nechá, nebo znovu přebije. Tím otočí kolo a zdvih hned bere, nikdo už neodpovídá.",
      "Na konci hry proto mohou karty docházet nestejně. Kdo žádnou nemá, vynechává.",
    ],
    scoring: [
      "Body a výherní body",
      "Každé eso, každá desítka a poslední zdvih jsou po 10 bodech, dohromady 90.",
      "Strana s více body získá 1 výherní bod, za všech 90 bodů 2 a za všechny zdvihy 3. Vítězové v další hře vynášejí. Jakmile někdo dosáhne domluveného počtu výherních bodů nebo se dohraje domluvený počet her, vyhrává zápas nejvyšší skóre.",
    ],
    scoringAlone: [
      "Body a výherní body",
      "Každé eso, každá desítka a poslední zdvih jsou po 10 bodech, dohromady 90.",
      "Kdo má nejvíc bodů, získá 1 výherní bod, za všech 90 bodů 2 a za všechny zdvihy 3. Dělí-li se dva o první místo, získá každý 1. Když mají všichni po 30, neboduje nikdo.",
      "Jakmile někdo dosáhne domluveného počtu výherních bodů nebo se dohraje domluvený počet her, vyhrává zápas nejvyšší skóre.",
    ],
    two: ["Ve dvou", "Hrajete jeden proti druhému."],
    pairs: [
      "Ve čtyřech",
      "Hraje se ve dvojicích: spoluhráči sedí proti sobě, body se jim sčítají a nesmějí si radit.",
    ],
    three: [
      "Ve třech",
      "Hraje se bez kulové osmy a devítky. Kdo dostane nebo si dobere červeného krále, hraje sám proti ostatním. Ti se to dozvědí, až král padne. Přebíjí jako sedma, ale vynesený je to obyčejný král.",
    ],
    threeAlone: [
      "Ve třech",
      "Hraje se bez kulové osmy a devítky. Každý hraje sám a počítá si své body. Červený král je král jako každý jiný.",
    ],
    burning: [
      "Spálená hra",
      "Máš-li na tahu v ruce čtyři stejné karty, můžeš je spálit: hra končí a máš 4 výherní body.",
      "Padnou-li v jednom zdvihu čtyři stejné karty po sobě, hra končí a za čtvrtou je 1 výherní bod. Sedma tu nic nenahrazuje. Body ze spálené hry se nepočítají. Ve čtyřech boduje dvojice, ve třech jen ten, kdo pálí.",
    ],
    burningBonus: [
      "Spálená hra",
      "Máš-li na tahu v ruce čtyři stejné karty, můžeš je spálit: hra končí, body z ní se nepočítají a máš 4 výherní body.",
      "Padnou-li v jednom zdvihu čtyři stejné karty po sobě, je za čtvrtou 1 výherní bod navíc a hraje se dál. Sedma tu nic nenahrazuje. Ve čtyřech boduje dvojice, ve třech jen ten, kdo pálí.",
    ],
    house: [
      "Domácí pravidla",
      "Hostitel určí délku zápasu a může změnit tři pravidla. Vynášející může mít právo otočit kolo, i když zdvih drží, nebo může otočení brát zdvih hned. Spálená se hrát nemusí, nebo je za čtyři po sobě bod navíc a hraje se dál. A ve třech může hrát každý sám, s obyčejným červeným králem.",
      "Podle čeho se hraje u tvého stolu, ukáže tlačítko Pravidla v jeho nabídce.",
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
    always: "Když se smí otočit vždy, hraješ dál druhým esem a padne ti desítka.",
    alone: "Když hraje každý sám, červený král eso nepřebije.",
    final: "Když otočení bere hned, na tvou sedmu už nikdo neodpovídá.",
  },
};
