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
