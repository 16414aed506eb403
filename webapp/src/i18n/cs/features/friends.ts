import type * as english from "../../en/features/friends";
import { plural } from "../counts";

export const invitation: typeof english.invitation = {
  title: "Pozvi kamarády kódem nebo odkazem",
  link: "Odkaz s pozvánkou",
  share: "Poslat pozvánku",
  message: (code) => `Pojď si zahrát sedmu! Kód stolu: ${code}`,
  copy: "Kopírovat",
  copied: "Odkaz je zkopírovaný",
  copyYourself: "Odkaz je označený, stačí ho zkopírovat.",
  preparing: "Připravuji…",
};

export const challenge: typeof english.challenge = {
  title: "Výzva",
  waitingFor: "Na koho se čeká",
  kept: "drží se místo",
  sendLink: "Někoho nelze zastihnout. Pošli mu odkaz.",
  notComing: {
    declined: (name) => `${name} odmítá.`,
    lapsed: (name) => `${name} neodpovídá.`,
  },
  withdraw: "Zrušit výzvu",
  withdrawn: "Nabídka už neplatí.",
  off: "Zápas nebude",
};

export const setup: typeof english.setup = {
  match: "Zápas",
  players: "Počet hráčů",
  playersHints: [
    "Jeden na jednoho.",
    "Kdo dostane červeného krále, hraje proti zbylým dvěma.",
    "Dvě dvojice. Spoluhráči sedí proti sobě.",
  ],
  length: "Délka zápasu",
  lengths: { target: "Na body", deals: "Na počet her" },
  deals: "Počet her",
  dealsHint: "Vyhrává, kdo má nejvíc výherních bodů. Při shodě se výhra dělí.",
  target: "Na kolik výherních bodů",
  houseRules: "Domácí pravidla",
  threeSeats: "Kdo hraje s kým, vybereš níže.",
  three: "Hra ve třech",
  threes: { red_king: "Červený král", alone: "Každý sám" },
  threeHints: {
    red_king: "Ve třech hraje ten, kdo dostane červeného krále, proti zbylým dvěma.",
    alone: "Ve třech hraje každý sám a vyhrává, kdo má nejvíc bodů. Červený král je obyčejný král.",
  },
  turn: "Otočení kola",
  turns: { answered: "Lze přebít", final: "Bere hned", always: "Smí se vždy" },
  turnHints: {
    always: "Vynášející smí otočit kolo, i když zdvih drží. Všichni pak přidají další kartu.",
    answered: "Když vynášející otočí kolo, všichni přidají další kartu.",
    final: "Když vynášející otočí kolo, zdvih je hned jeho.",
  },
  burning: "Spálená hra",
  burnings: { ends: "Končí hru", bonus: "Bod navíc", off: "Nehraje se" },
  burningHints: {
    ends: "Čtyři stejné karty, v ruce nebo po sobě, ukončí hru.",
    bonus: "Čtyři stejné karty po sobě dají výherní bod a hraje se dál; z ruky hru ukončí.",
    off: "Čtyři stejné karty nic neznamenají.",
  },
  clock: "Čas na tah",
  noClock: "Bez limitu",
  seconds: (count) => `${count} s`,
  clockHint: (seconds) =>
    seconds
      ? `Po ${seconds} s zahraje tah počítač.`
      : "Bez časového limitu může zápas trvat i několik dní.",
};

export const waiting: typeof english.waiting = {
  title: "Čekárna",
  seats: "U stolu",
  arranging: "Všichni sedí. Zápas začne do minuty, nebo až ho hostitel spustí.",
  start: "Začít zápas",
  startsOnceAccepted: (count) =>
    count === 1 ? "Hra začne, až pozvaný hráč přijme." : "Hra začne, až všichni pozvaní přijmou.",
  startsAfter: (count) =>
    plural(count, {
      one: "Hra začne, až přisedne ještě # hráč.",
      few: "Hra začne, až přisednou ještě # hráči.",
      other: "Hra začne, až přisedne ještě # hráčů.",
    }),
  deals: (count) =>
    plural(count, { one: "Zápas má # hru.", few: "Zápas má # hry.", other: "Zápas má # her." }),
  target: (count) =>
    plural(count, {
      one: "Hraje se na # výherní bod.",
      few: "Hraje se na # výherní body.",
      other: "Hraje se na # výherních bodů.",
    }),
  leave: "Odejít od stolu",
  makePartner: "Do dvojice",
  addComputer: "+ Počítač",
  free: "Odebrat",
  call: "Zavolat známého hráče",
  withdraw: "Odvolat",
  withdrawOf: (name) => `Odvolat pozvání: ${name}`,
  fill: "Začít s počítači",
  freed: "Tvoje místo u stolu bylo uvolněno.",
};
