export const menu = {
  title: "Table menu",
  close: "Back to the game",
  rules: "Rules",
  settings: "Settings",
  leave: "Leave the table",
  askLeave: "Leave the table?",
  leaving:
    "The computer plays for you. You can come back while the match lasts; if you do not, you lose.",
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
  takeBack: "Take my seat back",
  replace: "Let the computer play",
};

export const reactions = {
  title: "Reactions",
  afterDeal: "With three or four players, reactions wait until the deal is over.",
  names: { hello: "Hello", well_played: "Well played", oops: "Oops", wow: "Wow", thanks: "Thanks" },
};
