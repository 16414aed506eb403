import { signal } from "@preact/signals";
import { cs } from "./cs";
import { type Catalogue, en } from "./en";
import { sk } from "./sk";

export const CATALOGUES = { cs, sk, en };
export type Language = keyof typeof CATALOGUES;

/** Each in its own words, so that anyone can find theirs. */
export const LANGUAGE_NAMES: Record<Language, string> = {
  cs: "Čeština",
  sk: "Slovenčina",
  en: "English",
};

export const language = signal<Language>("en");

/** The texts in the current language. A component that calls this follows a change of language. */
export function t(): Catalogue {
  return CATALOGUES[language.value];
}

/** A `t` that also has the texts which load with a lazy screen. */
export function withTexts<Own>(own: Record<Language, Own>): () => Catalogue & Own {
  return () => ({ ...t(), ...own[language.value] });
}

/** The first of these language tags that we speak, or else English. */
export function chooseLanguage(tags: readonly string[]): Language {
  const spoken = Object.keys(CATALOGUES);
  const wanted = tags.map((tag) => tag.toLowerCase().split("-")[0] ?? "");
  return (wanted.find((code) => spoken.includes(code)) ?? "en") as Language;
}
