export const menu = {
  title: "Table menu",
  close: "Back to the game",
  rules: "Rules",
  settings: "Settings",
  leave: "Leave the table",
  spectators: (count: number) => `Spectators: ${count}`,
  allowSpectators: "Allow spectators",
  spectatorsSee: "Anyone with the link can watch, but sees no hand.",
  askLeave: "Leave the table?",
  leaving:
    "The computer plays for you. You can come back while the match lasts; if you do not, you lose.",
  rated: "This match is rated.",
  askStepAway: "Go, with the clock running?",
  steppingAway:
    "After two missed moves the computer takes your seat. Unless you come back and play, you lose.",
  steppingAwayEarly: "If you miss your first move, the match is cancelled.",
  stepAway: "Go anyway",
  cancel: "Cancel the match",
  askCancel: "Cancel the match?",
  cancelling: "Not everyone has played a card yet, so it is unrated and counts for nobody.",
  cancellingOften: "Whoever keeps cancelling has to wait for their next quick match.",
  resign: "Resign",
  askResign: "Resign the match?",
  askGiveUp: "Give up this deal?",
  resigning: "You lose the match and cannot come back to it.",
};

export const presence = {
  timeLeft: "Time left",
  standIn: "computer plays",
  resigned: "resigned",
  playsForYou: "The computer is playing for you",
  youResigned: "You resigned; the others play on",
  expected: "Someone is not here yet. Unless they come, the match is cancelled, unrated.",
  takeBack: "Take my seat back",
  replace: "Let the computer play",
};

export const pace = {
  dealIn: (seconds: number) => `Next deal in ${seconds} s`,
  othersRead: (seconds: number) => `Waiting for others · ${seconds} s`,
};

export const rematch = {
  title: "Rematch",
  offered: "A rematch is on offer.",
  offeredBy: (name: string) => `${name} offers a rematch.`,
  waitsFor: (names: string) => `The rematch waits for ${names}.`,
  declinedBy: (names: string) => `${names} declined the rematch.`,
  youDeclined: "You declined the rematch.",
  rated: "The match will be rated.",
  unrated: "The match will be unrated.",
  accept: "Accept the rematch",
  decline: "Decline",
  open: "Go to the rematch",
  withdraw: "Withdraw the rematch",
  off: "No rematch",
};

export const reactions = {
  title: "Reactions",
  afterDeal: "With three or four players, reactions wait until the deal is over.",
  names: { hello: "Hello", well_played: "Well played", oops: "Oops", wow: "Wow", thanks: "Thanks" },
};
