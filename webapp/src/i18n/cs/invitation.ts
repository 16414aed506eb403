import type { invitation as english } from "../en/invitation";

export const invitation: typeof english = {
  title: "Pozvi kamarády kódem nebo odkazem",
  link: "Odkaz s pozvánkou",
  share: "Poslat pozvánku",
  message: (code) => `Pojď si zahrát sedmu! Kód stolu: ${code}`,
  copy: "Kopírovat",
  copied: "Odkaz je zkopírovaný",
  copyYourself: "Odkaz je označený, stačí ho zkopírovat.",
  preparing: "Připravuji…",
};
