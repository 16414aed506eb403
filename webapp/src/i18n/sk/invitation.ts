import type { invitation as english } from "../en/invitation";

export const invitation: typeof english = {
  title: "Pozvi kamarátov kódom alebo odkazom",
  link: "Odkaz s pozvánkou",
  share: "Poslať pozvánku",
  message: (code) => `Poď si zahrať sedmu! Kód stola: ${code}`,
  copy: "Kopírovať",
  copied: "Odkaz je skopírovaný",
  copyYourself: "Odkaz je označený, stačí ho skopírovať.",
  preparing: "Pripravujem…",
};
