import { stored } from "../state/stored";
import { cs } from "./cs";
import { type Catalogue, en } from "./en";
import { sk } from "./sk";

const CATALOGUES = { cs, sk, en };
export type Language = keyof typeof CATALOGUES;

export const LANGUAGE_NAMES: Record<Language, string> = {
  cs: "Čeština",
  sk: "Slovenčina",
  en: "English",
};

const preferred = navigator.languages
  .map((tag) => tag.slice(0, 2))
  .find((code): code is Language => code in CATALOGUES);

/** The page's own language. Each person has theirs, in which the bot and the game answer. */
export const language = stored<Language>("language", preferred ?? "en");

export function t(): Catalogue {
  return CATALOGUES[language.value];
}
