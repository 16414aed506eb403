import type { common as english } from "../en/common";
import { points } from "./counts";

export const common: typeof english = {
  back: "Zpět",
  connecting: "Připojuji…",
  opening: "Otevírám stůl…",
  refused: "To se nepovedlo. Zkus to znovu.",
  cancel: "Zrušit",
  close: "Zavřít",
  points,
};
