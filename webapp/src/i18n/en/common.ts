import { points } from "./counts";

export const common = {
  back: "Back",
  connecting: "Connecting…",
  opening: "Opening the table…",
  refused: "That did not work. Try again.",
  cancel: "Cancel",
  close: "Close",
  points,
};
