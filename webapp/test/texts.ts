// Every text of the app, with those that load with a lazy screen.
import { readdirSync } from "node:fs";
import { CATALOGUES, type Language } from "../src/i18n";

async function allOf(language: Language): Promise<object> {
  const folder = new URL(`../src/i18n/${language}/lazy/`, import.meta.url);
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const files = paths.filter((path) => path.endsWith(".ts"));
  const lazy = await Promise.all(files.map((file) => import(folder + file)));
  return Object.assign({}, CATALOGUES[language], ...lazy);
}

export const TEXTS = {
  cs: await allOf("cs"),
  sk: await allOf("sk"),
  en: await allOf("en"),
};
