import type * as english from "../../en/lazy/evening";
import { plural } from "../counts";

export const aboutMinutes: typeof english.aboutMinutes = (minutes) =>
  minutes < 90 ? `asi ${minutes} min` : `asi ${Math.floor(minutes / 60)} h ${minutes % 60} min`;

export const planning: typeof english.planning = {
  headline: "Veľa stolov, jeden víťaz",
  how: "Ako to prebieha",
  everyone: "Hrať môže 2 až 64 ľudí a nikto nezostane stáť.",
  partners: "Hrá sa niekoľko krátkych kôl, zakaždým s niekým iným. Skóre má každý svoje.",
  comeAndGo: "Oneskorenci sa pridajú v ďalšom kole. Ktokoľvek si môže dať pauzu alebo odísť.",
  inGroup: "Môžeš tiež poslať /evening do skupiny v Telegrame, v ktorej je bot.",
  create: "Usporiadať večer",
  madeTooMany: "Máš založených veľa večerov. Skús to o hodinu.",
};

export const gathering: typeof english.gathering = {
  whenYouStart: "Pozvi kamarátov",
  whenOrganiserStarts: "Večer otvorí usporiadateľ",
  startsAt: (time) => `Začiatok: ${time}`,
  startsIn: (left) => `o ${left}`,
  length: (rounds, time) =>
    `${plural(rounds, { one: "# kolo", few: "# kolá", other: "# kôl" })}, ${time}`,
  message: "Príď na večer so sedmou!",
  whoIsIn: (count) => `Kto hrá (${count})`,
  organiser: "organizuje",
  youAreIn: "Rátame s tebou.",
  called: "Keď sa to začne, zavoláme ťa.",
  youAreOut: "Zatiaľ medzi hráčmi nie si.",
  join: "Pridať sa",
  leave: "Odhlásiť sa",
  start: "Začať hneď",
  needsTwo: "Začať sa dá až vo dvojici",
  startingEarly: {
    question: "Začať skôr, ako je dohodnuté?",
    consequence: "Prihlásených hneď posadíme k stolom, aj keď tu ešte nie sú.",
    action: "Začať hneď",
  },
  callingOff: {
    question: "Zrušiť večer?",
    consequence: "Skončí sa pre všetkých a nič sa hrať nebude.",
    action: "Zrušiť večer",
  },
};

export const plan: typeof english.plan = {
  title: "Plán večera",
  rounds: "Počet kôl",
  deals: "Hier v jednom kole",
  dealsInRound: (count) =>
    `Kolo má ${plural(count, { one: "# hru", few: "# hry", other: "# hier" })}.`,
  takes: (time) => `Večer potrvá ${time}.`,
  size: "Stoly",
  sizes: { 4: "Po štyroch", 2: "Po dvoch" },
  sizeHints: {
    4: "Pri stole hrajú dve dvojice. Kto zostane, hrá v trojici alebo jeden na jedného.",
    2: "Jeden na jedného. Pri nepárnom počte hrajú pri jednom stole traja.",
  },
  noClockHint: "Čas sa nemeria, ale za toho, kto sa dlho nevracia, hrá počítač.",
  start: "Začiatok",
  starts: { byHand: "Keď poviem", timed: "V určený čas" },
  time: "Deň a čas začiatku",
  setTime: "Nastaviť tento čas",
  timeHint: "Večer sa začne sám a všetkých prihlásených zavoláme.",
};

export const rounds: typeof english.rounds = {
  beginsIn: (round) => `${round}. kolo sa začne o`,
  nextAfter: (tables) =>
    `Ďalšie kolo čaká na ${plural(tables, { one: "# stôl", few: "# stoly", other: "# stolov" })}`,
  endsAfter: (tables) =>
    plural(tables, {
      one: "Posledné kolo: dohráva # stôl",
      few: "Posledné kolo: dohrávajú # stoly",
      other: "Posledné kolo: dohráva # stolov",
    }),
  counting: "Počítam kolo…",
  tooFew: "Čaká sa na druhého hráča",
  yourTablePlays: "Pri tvojom stole sa hrá.",
  toTable: "Späť k stolu",
  joinFrom: (round) => `Ešte sa môžeš pridať a hrať od ${round}. kola.`,
  playFrom: (round) => `Hráš od ${round}. kola. K stolu ťa posadíme sami.`,
  tooLate: "Ďalšie kolo už nebude, ale môžeš sa pozerať.",
  states: {
    paused: "Máš pauzu. Za každé vynechané kolo dostaneš jeho najnižšie skóre.",
    absent: "V tvojej neprítomnosti za teba hral počítač, a tak máš pauzu.",
    left: "Už nehráš. Tvoje skóre v poradí zostáva.",
  },
  back: "Som späť",
  stillPlaying: "Ešte hrajú",
  watch: "Sledovať",
  latecomers: "Oneskorenci sú vítaní",
  pausing: {
    question: "Dať si pauzu?",
    consequence:
      "Od ďalšieho kola nehráš, kým sa nevrátiš. Za každé vynechané kolo dostaneš jeho najnižšie skóre.",
    action: "Pauza",
  },
  leaving: {
    question: "Odísť z večera?",
    consequence: "V poradí zostaneš a za každé vynechané kolo dostaneš jeho najnižšie skóre.",
    action: "Odísť",
  },
  leavingTable: "Stôl za teba dohrá počítač.",
  ending: {
    question: "Ukončiť večer všetkým?",
    consequence: "Ďalšie kolo sa už nezačne. Rozohrané stoly sa dohrajú a započítajú.",
    action: "Ukončiť večer",
  },
};

export const roundResult: typeof english.roundResult = {
  label: "Výsledok kola",
  title: (round) => `${round}. kolo je dohrané`,
  score: "Tvoje skóre za kolo:",
  absent: "Hral za teba počítač, a tak dostaneš najnižšie skóre kola.",
  nextTable: "K ďalšiemu stolu",
  toStandings: "K poradiu",
  toPodium: "K stupňom víťazov",
  movesOn: (seconds) => `Pokračujeme o ${seconds} s`,
};

export const standings: typeof english.standings = {
  title: "Poradie",
  byRound: "Po kolách:",
  yourPlace: (rank, _of, total) => `Si na ${rank}. mieste, spolu ${total}`,
  states: { paused: "pauza", absent: "je preč", left: "už nehrá" },
  forgotten: "Bývalý hráč",
};

export const scoring: typeof english.scoring = {
  title: "Ako sa počíta skóre",
  round:
    "Skóre za kolo sú tvoje víťazné body mínus priemer súperov. Za 5 : 2 máš teda +3 a oni −3. V poradí sa kolá sčítavajú.",
  missed:
    "Za kolo, ktoré vynecháš alebo ktoré za teba dohrá či z väčšiny odohrá počítač, dostaneš najnižšie skóre toho kola.",
  ties: "Pri zhode rozhoduje viac odohraných kôl, potom viac vyhraných. Inak sa o miesto delíte.",
};

export const podium: typeof english.podium = {
  title: "Stupne víťazov",
  youWin: "Vyhrávaš večer!",
  youShare: "Delíš sa o víťazstvo!",
  over: "Večer sa skončil",
  off: "Večer sa nekoná",
  andMore: (count) => `a ešte ${count}`,
  nobodyPlayed: "Nikto neodohral ani kolo, a tak tento večer so sedmou nemá stupne víťazov.",
  endings: {
    ended: "Bol ukončený predčasne.",
    too_few: "Nezostali ani dvaja hráči.",
    lapsed: "Nikto ho včas neotvoril.",
  },
};

export const eveningRefusals: typeof english.eveningRefusals = {
  evening_full: "Tento večer je plný: zmestí sa 64 hráčov.",
  evening_over: "Tento večer už žiadne ďalšie kolo nemá.",
  too_many_evenings: "Máš priveľa večerov naraz. Niektorý dohraj alebo opusť.",
  too_few_people: "Začať sa dá až s dvoma hráčmi.",
  bad_time: "Vyber čas v najbližších 7 dňoch.",
  not_host: "To môže len usporiadateľ.",
};
