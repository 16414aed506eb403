export const bot = {
  about: "When you are not looking at Sedma, the bot writes to you about:",
  kinds: {
    begun: "A match that has begun",
    turn: "Your turn, with no clock",
    challenge: "A challenge",
    rematch: "A rematch",
    opponent: "An opponent found",
    search: "Someone looking",
    evening: "An evening about to start",
  },
  language: "The bot's language",
  automatic: "Auto",
};
