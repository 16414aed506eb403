export const presence = {
  timeLeft: "Time left",
  standIn: "computer plays",
  resigned: "resigned",
  playsForYou: "The computer is playing for you",
  youResigned: "You resigned; the others play on",
  takeBack: "Take my seat back",
  replace: "Let the computer play",
};
