import type { menu as english } from "../en/menu";

export const menu: typeof english = {
  title: "Nabídka stolu",
  close: "Zpět ke hře",
  rules: "Pravidla",
  settings: "Nastavení",
  leave: "Odejít od stolu",
  askLeave: "Odejít od stolu?",
  leaving: "Bude za tebe hrát počítač. Dokud zápas trvá, můžeš se vrátit; jinak prohráváš.",
  resign: "Vzdát",
  askResign: "Vzdát zápas?",
  askGiveUp: "Vzdát tuhle hru?",
  resigning: "Zápas prohraješ a už se do něj nevrátíš.",
};
