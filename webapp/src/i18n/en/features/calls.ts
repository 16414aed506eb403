export const calls = {
  kinds: {
    begun: "The match is on",
    turn: "Your turn",
    challenge: "A challenge",
    rematch: "A rematch?",
    opponent: "Opponent found",
    search: "Up for a match?",
    evening: "Your evening",
  },
  soon: "It is about to start.",
  tableFor: (players: number) => `table for ${players}`,
  elsewhere: "at another table",
  rated: "rated",
  maybeRated: "may be rated",
  open: "Open",
  accept: "Accept",
  decline: "Decline",
  notNow: "Not now",
  tooLate: "That table is no longer on offer.",
};

export const reach = {
  guest: "Outside Telegram, calls reach you only while Sedma is open.",
  unreachable:
    "The bot may not write to you, so it cannot call you privately once you close Sedma.",
  startTheBot: "Send /start in its chat.",
  allow: "Allow",
};
