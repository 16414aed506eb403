import type { stopped as english } from "../en/stopped";

export const stopped: typeof english = {
  titles: {
    unauthorized: "Přihlášení se nepovedlo",
    expired: "Přihlášení vypršelo",
    replaced: "Sedma je otevřená jinde",
  },
  advice: {
    unauthorized: "Otevři Sedmu přes jejího bota v Telegramu.",
    expired:
      "Zavři Sedmu a otevři ji znovu. Když to nepomůže, restartuj Telegram. Místa u stolů ti zůstanou.",
    replaced: "Máš otevřeno moc oken, a tak se tohle odpojilo.",
  },
  retry: "Zkusit znovu",
};
