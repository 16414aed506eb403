import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { TEXTS } from "./texts";

const root = fileURLToPath(new URL("..", import.meta.url));
const isGroup = (value: unknown): value is object => typeof value === "object";

function texts(group: object, prefix = ""): [string, unknown][] {
  return Object.entries(group).flatMap(([key, value]): [string, unknown][] =>
    isGroup(value) ? texts(value, `${prefix}${key}.`) : [[prefix + key, value]],
  );
}

test("every language has every text", () => {
  const shape = (catalogue: object) =>
    Object.fromEntries(texts(catalogue).map(([path, text]) => [path, text ? typeof text : ""]));
  assert.deepEqual(shape(TEXTS.cs), shape(TEXTS.en));
  assert.deepEqual(shape(TEXTS.sk), shape(TEXTS.en));
});

test("every count has exactly the plural forms of its language", (context) => {
  for (const [language, catalogue] of Object.entries(TEXTS)) {
    const rules = new Intl.PluralRules(language);
    const needed = new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)));

    // Asking for a form that no text has reaches this getter, which sees the forms on offer.
    const offered: object[] = [];
    const select = context.mock.method(Intl.PluralRules.prototype, "select", () => "probe");
    Object.defineProperty(Object.prototype, "probe", {
      configurable: true,
      get() {
        offered.push(this);
        return undefined;
      },
    });
    try {
      for (const [, text] of texts(catalogue)) if (typeof text === "function") text(..."2222");
    } finally {
      select.mock.restore();
      Reflect.deleteProperty(Object.prototype, "probe");
    }

    assert.ok(offered.length > 0);
    for (const forms of offered)
      assert.deepEqual(new Set(Object.keys(forms)), needed, JSON.stringify(forms));
  }
});

/** A catalogue type with its groups but no texts, so that the compiler objects to each use. */
function hollow(group: object, name: string): string {
  const groups = Object.entries(group).filter(([, v]) => isGroup(v) && !Array.isArray(v));
  const members = groups.map(([key]) => `${key}: ${name}$${key};`).join(" ");
  const inner = groups.map(([key, value]) => hollow(value, `${name}$${key}`)).join("");
  return `export interface ${name} { ${members} is${name}: true }\n${inner}`;
}

function objections(): string[] {
  const copy = mkdtempSync(join(tmpdir(), "sedma-texts-"));
  try {
    for (const name of ["src", "tsconfig.json", "package.json"])
      cpSync(join(root, name), join(copy, name), { recursive: true });
    symlinkSync(join(root, "node_modules"), join(copy, "node_modules"));
    const english = join(copy, "src/i18n/en/index.ts");
    const source = readFileSync(english, "utf8").replace("= typeof en;", "= Texts;");
    writeFileSync(english, source + hollow(TEXTS.en, "Texts"));
    const index = join(copy, "src/i18n/index.ts");
    writeFileSync(index, readFileSync(index, "utf8").replace("Catalogue & Own", "Catalogue"));
    const tsc = join(root, "node_modules/.bin/tsc");
    const options = ["--pretty", "false", "--noErrorTruncation"];
    const { stdout } = spawnSync(tsc, options, { cwd: copy, encoding: "utf8" });
    return stdout.split("\n").filter((line) => /^src\/(?!i18n\/)/.test(line));
  } finally {
    rmSync(copy, { recursive: true });
  }
}

/** The names of groups that the source walks through, to which the compiler has no objection. */
function walkedGroups(): string[] {
  const walk =
    /Object\.entries\([\w.()]*\.(\w+)\)|keyof (?:Catalogue|ReturnType<typeof t>)\S*\["(\w+)"\]/g;
  return readdirSync(join(root, "src"), { recursive: true, encoding: "utf8" })
    .filter((file) => /\.tsx?$/.test(file))
    .flatMap((file) => [...readFileSync(join(root, "src", file), "utf8").matchAll(walk)])
    .map(([, listed, typed]) => `.${listed ?? typed}.`);
}

test("every text is used", () => {
  const walked = walkedGroups();
  const used: string[] = [];
  for (const line of objections()) {
    const named = line.match(/Property '(\w+)' does not exist/)?.slice(1);
    // Keys that are chosen at run time: those that the type spells out, or else the whole group.
    const keys = named ?? line.match(/(?<=")\w+(?=")/g);
    for (const [, name = ""] of line.matchAll(/Texts([\w$]*)/g)) {
      const group = name.replaceAll("$", ".");
      used.push(...(keys?.map((key) => `${group}.${key}.`) ?? (group ? [`${group}.`] : [])));
    }
  }
  const paths = texts(TEXTS.en)
    .map(([path]) => path)
    .filter((path) => !walked.some((group) => `.${path}`.includes(group)));
  const unused = paths.filter((path) => !used.some((use) => `.${path}.`.startsWith(use)));
  assert.deepEqual(unused, []);
});
