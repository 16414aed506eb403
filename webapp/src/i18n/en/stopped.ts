export const stopped = {
  titles: {
    unauthorized: "Could not sign you in",
    expired: "Your sign-in has expired",
    replaced: "Sedma is open elsewhere",
  },
  advice: {
    unauthorized: "Open Sedma from its bot in Telegram.",
    expired:
      "Close Sedma and open it again. If that does not help, restart Telegram. Your seats are kept.",
    replaced: "You have too many windows open, so this one was disconnected.",
  },
  retry: "Try again",
};
