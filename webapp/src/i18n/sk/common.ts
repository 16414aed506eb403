import type { common as english } from "../en/common";
import { points } from "./counts";

export const common: typeof english = {
  back: "Späť",
  connecting: "Pripájam…",
  opening: "Otváram stôl…",
  refused: "To sa nepodarilo. Skús to znova.",
  cancel: "Zrušiť",
  close: "Zavrieť",
  points,
};
