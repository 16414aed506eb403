import { plural } from "../counts";

export const aboutMinutes = (minutes: number) =>
  minutes < 90 ? `about ${minutes} min` : `about ${Math.floor(minutes / 60)} h ${minutes % 60} min`;

export const planning = {
  headline: "Many tables, one winner",
  how: "How it goes",
  everyone: "Any number from 2 to 64 can play, and nobody sits out.",
  partners: "You play a few short rounds, with new partners each time. Your score is your own.",
  comeAndGo: "Latecomers join at the next round, and anyone can pause or leave.",
  inGroup: "You can also send /evening in a Telegram group that has the bot.",
  create: "Plan an evening",
  madeTooMany: "You have made many evenings. Try again in an hour.",
};

export const gathering = {
  whenYouStart: "Invite your friends",
  whenOrganiserStarts: "The organiser will start it",
  startsAt: (time: string) => `Start: ${time}`,
  startsIn: (left: string) => `in ${left}`,
  length: (rounds: number, time: string) =>
    `${plural(rounds, { one: "# round", other: "# rounds" })}, ${time}`,
  message: "Come to a Sedma evening!",
  whoIsIn: (count: number) => `Who is in (${count})`,
  organiser: "organiser",
  youAreIn: "You are in.",
  called: "You will be called when it starts.",
  youAreOut: "You have not joined yet.",
  join: "Join the evening",
  leave: "Count me out",
  start: "Start now",
  needsTwo: "It takes two to start",
  startingEarly: {
    question: "Start before the set time?",
    consequence: "Those who are in are seated at once, even if they are not here yet.",
    action: "Start now",
  },
  callingOff: {
    question: "Call off the evening?",
    consequence: "It ends for everyone, and nothing is played.",
    action: "Call it off",
  },
};

export const plan = {
  title: "The plan",
  rounds: "Rounds",
  deals: "Deals in a round",
  dealsInRound: (count: number) =>
    plural(count, { one: "A round has # deal.", other: "A round has # deals." }),
  takes: (time: string) => `The evening will take ${time}.`,
  size: "Tables",
  sizes: { 4: "Of four", 2: "Of two" },
  sizeHints: {
    4: "Two pairs at a table. Those left over play as a three or a two.",
    2: "One against one. An odd number makes one table of three.",
  },
  noClockHint: "There is no clock, but the computer takes over from someone who stays away.",
  start: "Start",
  starts: { byHand: "When I say", timed: "At a set time" },
  time: "Day and time of the start",
  setTime: "Set this time",
  timeHint: "It starts by itself, and everyone who is in is called.",
};

export const rounds = {
  beginsIn: (round: number) => `Round ${round} begins in`,
  nextAfter: (tables: number) =>
    plural(tables, {
      one: "The next round waits for # table",
      other: "The next round waits for # tables",
    }),
  endsAfter: (tables: number) =>
    plural(tables, {
      one: "Last round: # table to finish",
      other: "Last round: # tables to finish",
    }),
  counting: "Counting the round…",
  tooFew: "Waiting for a second player",
  yourTablePlays: "Your table is playing.",
  toTable: "Back to your table",
  joinFrom: (round: number) => `You can still join, and play from round ${round}.`,
  playFrom: (round: number) => `You play from round ${round}. You will be taken to your seat.`,
  tooLate: "No further round begins, but you can watch.",
  states: {
    paused: "You are paused. Each round that you miss counts as its lowest score.",
    absent: "You were away and the computer played for you, so you are paused.",
    left: "You have left the evening. Your score stays in the standings.",
  },
  back: "I am back",
  stillPlaying: "Still playing",
  watch: "Watch",
  latecomers: "Latecomers are welcome",
  pausing: {
    question: "Take a break?",
    consequence:
      "You get no seat from the next round on, until you return. Each round that you miss counts as its lowest score.",
    action: "Pause",
  },
  leaving: {
    question: "Leave the evening?",
    consequence:
      "You stay in the standings, and each round that you miss counts as its lowest score.",
    action: "Leave",
  },
  leavingTable: "The computer finishes your table.",
  ending: {
    question: "End the evening for everyone?",
    consequence: "No further round begins. Tables in play still finish and count.",
    action: "End the evening",
  },
};

export const roundResult = {
  label: "Result of the round",
  title: (round: number) => `Round ${round} is played`,
  score: "Your score for the round:",
  absent: "The computer played for you, so you get the round's lowest score.",
  nextTable: "To the next table",
  toStandings: "To the standings",
  toPodium: "To the podium",
  movesOn: (seconds: number) => `Moving on in ${seconds} s`,
};

export const standings = {
  title: "Standings",
  byRound: "By round:",
  yourPlace: (rank: number, of: number, total: string) => `Place ${rank} of ${of}, total ${total}`,
  states: { paused: "paused", absent: "away", left: "left" },
  forgotten: "Former player",
};

export const scoring = {
  title: "How scores work",
  round:
    "A round's score is your game points less the average of your opponents'. So 5 : 2 brings +3, and the others −3. The standings add up the rounds.",
  missed:
    "A round that you miss, or that the computer finishes or mostly plays for you, counts as the lowest score of that round.",
  ties: "A tie goes to whoever played more rounds, then to whoever won more. After that, the place is shared.",
};

export const podium = {
  title: "Podium",
  youWin: "You win the evening!",
  youShare: "You share the win!",
  over: "The evening is over",
  off: "The evening is off",
  andMore: (count: number) => `and ${count} more`,
  nobodyPlayed: "Nobody played a round of this Sedma evening, so it has no podium.",
  endings: {
    ended: "It was ended early.",
    too_few: "Fewer than two players were left.",
    lapsed: "Nobody started it in time.",
  },
};

export const eveningRefusals = {
  evening_full: "This evening is full: it takes 64 players.",
  evening_over: "This evening has no more rounds to join.",
  too_many_evenings: "You are in too many evenings. Finish or leave one.",
  too_few_people: "It takes two players to start.",
  bad_time: "Choose a time within the next 7 days.",
  not_host: "Only the organiser may do that.",
};
