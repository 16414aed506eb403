export const settings = {
  title: "Settings",
  language: "Language",
  fast: "Fast play",
  fastHint: "Shorter pauses when you play alone with computers.",
  sounds: "Sounds",
  soundsHint: "Quiet sounds of cards and results.",
  hints: "Tips on the rules",
  hintsHint: "A short tip the first time a rule comes up.",
  bot: "Calls and the bot",
  privacy: "Privacy",
  done: "Done",
};
