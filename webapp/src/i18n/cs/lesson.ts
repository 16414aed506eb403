import type { lesson as english } from "../en/lesson";

export const lesson: typeof english = {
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
