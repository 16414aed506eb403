export const admin = {
  title: "Owner's page",
  retry: "Try again",
};

export const adminStatus = {
  title: "Right now",
  hint: "Who is online, and whether anything is stuck",
  people: { online: "online", playing: "playing", searching: "searching" },
  outbox: "The bot's messages",
  waiting: (messages: number, chats: number) =>
    `Waiting to be sent: ${messages}. Chats that they are for: ${chats}.`,
  allSent: "None is waiting to be sent.",
  failed: "Failed jobs",
  noneFailed: (days: number) => `None in the last ${days} days.`,
  failedHint: (days: number) =>
    `Given up in the last ${days} days. Nothing runs them again. The server's log has the details.`,
  times: (count: number, last: string) => `${count}×, last at ${last}`,
};
