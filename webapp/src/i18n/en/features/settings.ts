export const settings = {
  title: "Settings",
  language: "Language",
  sounds: "Sounds",
  soundsHint: "Quiet sounds of cards and results.",
  hints: "Tips on the rules",
  hintsHint: "A short tip the first time a rule comes up.",
  bot: "Calls and the bot",
  done: "Done",
};
