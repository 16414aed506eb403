// esbuild rewrites newer syntax, but passes on CSS that an old browser does not know.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import type { BrowserName, CompatData, Identifier } from "@mdn/browser-compat-data";

const require = createRequire(import.meta.url);
const { css }: CompatData = require("@mdn/browser-compat-data");
const targets: string[] = require("../targets.json");

/** Newer than the targets, and why that does no harm. */
const HARMLESS: Record<string, string> = {
  "color-scheme": "scroll bars stay light",
  "focus-visible": "the browser draws its own focus ring",
  "overscroll-behavior": "a list's scrolling may pass on to the page",
  "scrollbar-width": "the scroll bar has its usual width",
  "text-wrap": "a heading's lines are less even",
};

function isTooNew(feature: Identifier | undefined): boolean {
  const support = feature?.__compat?.support;
  if (!support) return false;
  return targets.some((target) => {
    const [browser, version] = target.split(/(\d+)/);
    // A prefix counts, since esbuild adds those that the targets need.
    return ![support[browser as BrowserName] ?? []]
      .flat()
      .some(
        ({ version_added: since, flags }) =>
          !flags && Number.parseFloat(String(since).replace("≤", "")) <= Number(version),
      );
  });
}

function tooNew(sheet: string): string[] {
  const code = sheet.replace(/\/\*.*?\*\//gs, "");
  const kinds: [RegExp, Identifier | undefined][] = [
    [/(?<=[{;]\s*)[a-z][a-z-]*(?=:[^{}]*[;}])/g, css.properties],
    [/(?<=:)[a-z][a-z-]*/g, css.selectors],
    [/(?<=@)[a-z-]+/g, css["at-rules"]],
    [/(?<![:\w-])[a-z-]+(?=\()/g, css.types],
    [/(?<![:\w-])[a-z-]+(?=\()/g, css.types?.color],
  ];
  return kinds.flatMap(([pattern, features]) =>
    (code.match(pattern) ?? []).filter((name) => isTooNew(features?.[name])),
  );
}

test("newer selectors, properties, rules and functions are found", () => {
  const sheet =
    "@container (width > 1px) { a:has(b):hover { translate: 0; color: color-mix(red) } }";
  assert.deepEqual(tooNew(sheet), ["translate", "has", "container", "color-mix"]);
});

test("the style sheets need nothing newer than the build's targets", () => {
  const found = ["src", "chat"].flatMap((name) => {
    const folder = new URL(`../${name}/`, import.meta.url);
    return readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((file) => file.endsWith(".css"))
      .flatMap((file) => tooNew(readFileSync(new URL(file, folder), "utf8")));
  });
  assert.deepEqual([...new Set(found)].sort(), Object.keys(HARMLESS).sort());
});
