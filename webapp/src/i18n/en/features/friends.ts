import { plural } from "../counts";

export const invitation = {
  title: "Invite friends by code or link",
  link: "Invitation link",
  share: "Send an invitation",
  message: (code: string) => `Come and play Sedma! Table code: ${code}`,
  copy: "Copy",
  copied: "Link copied",
  copyYourself: "The link is selected: copy it from there.",
  preparing: "Preparing…",
};

export const challenge = {
  title: "Challenge",
  waitingFor: "Waiting for",
  kept: "seat kept",
  sendLink: "Someone cannot be reached. Send them the link yourself.",
  notComing: {
    declined: (name: string) => `${name} declined.`,
    lapsed: (name: string) => `${name} did not answer.`,
  },
  withdraw: "Withdraw the challenge",
  withdrawn: "The offer was withdrawn.",
  off: "No match",
};

export const setup = {
  match: "Match",
  players: "Players",
  playersHints: [
    "One against one.",
    "Whoever gets the red king plays against the other two.",
    "Two pairs. Partners sit opposite.",
  ],
  length: "Length of the match",
  lengths: { target: "To a score", deals: "Fixed deals" },
  deals: "Number of deals",
  dealsHint: "The most game points win, and equals share the win.",
  target: "Game points to win",
  houseRules: "House rules",
  threeSeats: "Choose below who plays with whom.",
  three: "At a table of three",
  threes: { red_king: "Red king", alone: "Each alone" },
  threeHints: {
    red_king: "Of three players, whoever gets the red king plays against the other two.",
    alone:
      "Of three players, each plays alone, and the most points win. The red king is a plain king.",
  },
  turn: "Turning the round",
  turns: { answered: "Can be answered", final: "Wins at once", always: "Always allowed" },
  turnHints: {
    always:
      "The leader may turn the round even while holding the trick. Everyone then plays another card.",
    answered: "When the leader turns the round, everyone plays another card.",
    final: "The leader who turns the round wins the trick on that card.",
  },
  burning: "Burning",
  burnings: { ends: "Ends the deal", bonus: "Bonus point", off: "Off" },
  burningHints: {
    ends: "Four of a kind, in a hand or in a row, ends the deal.",
    bonus:
      "Four of a kind in a row scores a game point and play goes on; in a hand it ends the deal.",
    off: "Four of a kind does nothing.",
  },
  clock: "Time for a move",
  noClock: "No limit",
  seconds: (count: number) => `${count} s`,
  clockHint: (seconds: number | null) =>
    seconds
      ? `After ${seconds} s the computer makes the move.`
      : "With no clock, a match may last for days.",
};

export const waiting = {
  title: "Waiting room",
  seats: "At the table",
  arranging: "Everyone has a seat. The match begins within a minute, or when the host starts it.",
  start: "Start the match",
  startsOnceAccepted: (count: number): string =>
    count === 1
      ? "The game starts when the invited player accepts."
      : "The game starts when all the invited players accept.",
  startsAfter: (count: number) =>
    plural(count, {
      one: "The game starts when # more player joins.",
      other: "The game starts when # more players join.",
    }),
  deals: (count: number) =>
    plural(count, { one: "The match lasts # deal.", other: "The match lasts # deals." }),
  target: (count: number) =>
    plural(count, {
      one: "The match goes to # game point.",
      other: "The match goes to # game points.",
    }),
  leave: "Leave the table",
  makePartner: "Partner",
  addComputer: "+ Computer",
  free: "Remove",
  call: "Call someone you have played",
  withdraw: "Withdraw",
  withdrawOf: (name: string) => `Withdraw the seat kept for ${name}`,
  fill: "Start with computers",
  freed: "The host has freed your seat.",
};
