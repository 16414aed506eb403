import { points } from "./counts";

export const common = {
  back: "Back",
  announcement: "Announcement",
  connecting: "Connecting…",
  opening: "Opening the table…",
  loading: "Loading…",
  unloaded: "This could not be loaded",
  reload: "Reload Sedma",
  refused: "That did not work. Try again.",
  cancel: "Cancel",
  otherNumber: { short: "Other", label: "Another number" },
  close: "Close",
  points,
};

export const refusals = {
  no_such_table: "No table has this code.",
  no_such_evening: "No evening has this link. It may be over.",
  no_such_person: "This player cannot be challenged.",
  not_back_yet: "This player can be challenged once they open Sedma again.",
  table_full: "Every seat at this table is taken.",
  table_closed: "This table is closed.",
  not_seated: "You have no seat at this table.",
  not_allowed: "That cannot be done now.",
  illegal_move: "You cannot play that now.",
  too_many_tables: "You have too many open tables. Remove one with its ✕ on the home screen.",
  rate_limited: "Too many tries. Wait a moment.",
  unavailable: "The server is having trouble. Wait a moment.",
  not_host: "Only the host may do that.",
};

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
