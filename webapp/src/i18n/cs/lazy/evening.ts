import type * as english from "../../en/lazy/evening";
import { plural } from "../counts";

export const aboutMinutes: typeof english.aboutMinutes = (minutes) =>
  minutes < 90 ? `asi ${minutes} min` : `asi ${Math.floor(minutes / 60)} h ${minutes % 60} min`;

export const planning: typeof english.planning = {
  headline: "Mnoho stolů, jeden vítěz",
  how: "Jak to probíhá",
  everyone: "Hrát může 2 až 64 lidí a nikdo nezůstane stát.",
  partners: "Hraje se několik krátkých kol, pokaždé s někým jiným. Skóre má každý své.",
  comeAndGo: "Opozdilci se přidají v dalším kole. Kdokoli si může dát pauzu nebo odejít.",
  inGroup: "Můžeš taky poslat /evening do skupiny v Telegramu, ve které je bot.",
  create: "Uspořádat večer",
  madeTooMany: "Máš založeno hodně večerů. Zkus to za hodinu.",
};

export const gathering: typeof english.gathering = {
  whenYouStart: "Pozvi kamarády",
  whenOrganiserStarts: "Večer zahájí pořadatel",
  startsAt: (time) => `Začátek: ${time}`,
  startsIn: (left) => `za ${left}`,
  length: (rounds, time) =>
    `${plural(rounds, { one: "# kolo", few: "# kola", other: "# kol" })}, ${time}`,
  message: "Přijď na večer se sedmou!",
  whoIsIn: (count) => `Kdo hraje (${count})`,
  organiser: "pořádá",
  youAreIn: "Počítáme s tebou.",
  called: "Až to začne, zavoláme tě.",
  youAreOut: "Zatím mezi hráči nejsi.",
  join: "Přidat se",
  leave: "Odhlásit se",
  start: "Začít hned",
  needsTwo: "Začít jde až ve dvou",
  startingEarly: {
    question: "Začít dřív, než je domluveno?",
    consequence: "Přihlášené hned posadíme ke stolům, i když tu ještě nejsou.",
    action: "Začít hned",
  },
  callingOff: {
    question: "Zrušit večer?",
    consequence: "Skončí pro všechny a nic se hrát nebude.",
    action: "Zrušit večer",
  },
};

export const plan: typeof english.plan = {
  title: "Plán večera",
  rounds: "Počet kol",
  deals: "Her v jednom kole",
  dealsInRound: (count) =>
    `Kolo má ${plural(count, { one: "# hru", few: "# hry", other: "# her" })}.`,
  takes: (time) => `Večer potrvá ${time}.`,
  size: "Stoly",
  sizes: { 4: "Po čtyřech", 2: "Po dvou" },
  sizeHints: {
    4: "U stolu hrají dvě dvojice. Kdo zbude, hraje ve třech nebo ve dvou.",
    2: "Jeden na jednoho. Při lichém počtu se u jednoho stolu hraje ve třech.",
  },
  noClockHint: "Čas se neměří, ale za toho, kdo se dlouho nevrací, hraje počítač.",
  start: "Začátek",
  starts: { byHand: "Až řeknu", timed: "V určený čas" },
  time: "Den a čas začátku",
  setTime: "Nastavit tento čas",
  timeHint: "Večer začne sám a všechny přihlášené zavoláme.",
};

export const rounds: typeof english.rounds = {
  beginsIn: (round) => `${round}. kolo začne za`,
  nextAfter: (tables) =>
    `Další kolo čeká na ${plural(tables, { one: "# stůl", few: "# stoly", other: "# stolů" })}`,
  endsAfter: (tables) =>
    plural(tables, {
      one: "Poslední kolo: dohrává # stůl",
      few: "Poslední kolo: dohrávají # stoly",
      other: "Poslední kolo: dohrává # stolů",
    }),
  counting: "Počítám kolo…",
  tooFew: "Čeká se na druhého hráče",
  yourTablePlays: "U tvého stolu se hraje.",
  toTable: "Zpět ke stolu",
  joinFrom: (round) => `Ještě se můžeš přidat a hrát od ${round}. kola.`,
  playFrom: (round) => `Hraješ od ${round}. kola. Ke stolu tě posadíme sami.`,
  tooLate: "Další kolo už nebude, ale můžeš se dívat.",
  states: {
    paused: "Máš pauzu. Za každé vynechané kolo dostaneš jeho nejnižší skóre.",
    absent: "V tvé nepřítomnosti za tebe hrál počítač, a tak máš pauzu.",
    left: "Už nehraješ. Tvoje skóre v pořadí zůstává.",
  },
  back: "Jsem zpět",
  stillPlaying: "Ještě hrají",
  watch: "Sledovat",
  latecomers: "Opozdilci jsou vítáni",
  pausing: {
    question: "Dát si pauzu?",
    consequence:
      "Od příštího kola nehraješ, dokud se nevrátíš. Za každé vynechané kolo dostaneš jeho nejnižší skóre.",
    action: "Pauza",
  },
  leaving: {
    question: "Odejít z večera?",
    consequence: "V pořadí zůstaneš a za každé vynechané kolo dostaneš jeho nejnižší skóre.",
    action: "Odejít",
  },
  leavingTable: "Stůl za tebe dohraje počítač.",
  ending: {
    question: "Ukončit večer všem?",
    consequence: "Další kolo už nezačne. Rozehrané stoly se dohrají a započítají.",
    action: "Ukončit večer",
  },
};

export const roundResult: typeof english.roundResult = {
  label: "Výsledek kola",
  title: (round) => `${round}. kolo je dohráno`,
  score: "Tvoje skóre za kolo:",
  absent: "Hrál za tebe počítač, a tak dostaneš nejnižší skóre kola.",
  nextTable: "K dalšímu stolu",
  toStandings: "K pořadí",
  toPodium: "Ke stupňům vítězů",
  movesOn: (seconds) => `Pokračujeme za ${seconds} s`,
};

export const standings: typeof english.standings = {
  title: "Pořadí",
  byRound: "Po kolech:",
  yourPlace: (rank, _of, total) => `Jsi na ${rank}. místě, celkem ${total}`,
  states: { paused: "pauza", absent: "je pryč", left: "už nehraje" },
  forgotten: "Bývalý hráč",
};

export const scoring: typeof english.scoring = {
  title: "Jak se počítá skóre",
  round:
    "Skóre za kolo jsou tvoje výherní body minus průměr soupeřů. Za 5 : 2 máš tedy +3 a oni −3. V pořadí se kola sčítají.",
  missed:
    "Za kolo, které vynecháš nebo které za tebe dohraje či z většiny odehraje počítač, dostaneš nejnižší skóre toho kola.",
  ties: "Při shodě rozhoduje víc odehraných kol, potom víc vyhraných. Jinak se o místo dělíte.",
};

export const podium: typeof english.podium = {
  title: "Stupně vítězů",
  youWin: "Vyhráváš večer!",
  youShare: "Dělíš se o vítězství!",
  over: "Večer skončil",
  off: "Večer se nekoná",
  andMore: (count) => `a ještě ${count}`,
  nobodyPlayed: "Nikdo neodehrál ani kolo, a tak tento večer se sedmou nemá stupně vítězů.",
  endings: {
    ended: "Byl ukončen předčasně.",
    too_few: "Nezbyli ani dva hráči.",
    lapsed: "Nikdo ho včas nezahájil.",
  },
};

export const eveningRefusals: typeof english.eveningRefusals = {
  evening_full: "Tento večer je plný: vejde se 64 hráčů.",
  evening_over: "Tento večer už žádné další kolo nemá.",
  too_many_evenings: "Máš moc večerů najednou. Některý dohraj nebo opusť.",
  too_few_people: "Začít jde až se dvěma hráči.",
  bad_time: "Vyber čas v příštích 7 dnech.",
  not_host: "To může jen pořadatel.",
};
