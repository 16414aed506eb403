// Bundles the Mini App into the Python package: a page, and hashed, precompressed assets.
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, extname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { build, transform } from "esbuild";

const root = fileURLToPath(new URL(".", import.meta.url));
const target = join(root, "../app/sedma/static");
const assets = join(target, "assets");

// Telegram runs the app in the phone's own web view, which may be years old.
const output = { minify: true, charset: "utf8", target: ["chrome87", "safari15", "firefox90"] };

const lazyScreens = {
  name: "lazy screens",
  setup({ onResolve, onLoad }) {
    // esbuild makes a script for each set of screens that share some code. Each screen is made to
    // import the whole first table, which so stays one script and does not fall into a dozen.
    onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === "dynamic-import"
        ? { path: relative(root, join(resolveDir, path)), namespace: "lazy" }
        : null,
    );
    onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => ({
      contents: `import "./src/app/main"; export * from ${JSON.stringify(`./${path}`)};`,
      resolveDir: root,
    }));

    // A `.lazy.css` file travels inside the script that imports it. The content security policy
    // forbids a <style>, so its rules are added to the page's style sheet, all in one.
    onLoad({ filter: /\.lazy\.css$/ }, async ({ path }) => {
      const { code } = await transform(await readFile(path), { ...output, loader: "css" });
      const rule = JSON.stringify(`@media all{${code}}`);
      return {
        contents: `const { sheet } = document.querySelector("link[rel=stylesheet]");
          sheet.insertRule(${rule}, sheet.cssRules.length);`,
      };
    });
  },
};

const { outputFiles, metafile } = await build({
  absWorkingDir: root,
  entryPoints: { app: "src/app/main.tsx", icon: "src/app/icon.svg" },
  entryNames: "[name]-[hash]",
  loader: { ".svg": "copy" },
  outdir: assets,
  bundle: true,
  format: "esm",
  splitting: true,
  plugins: [lazyScreens],
  metafile: true,
  ...output,
  write: false,
});

// esbuild also gives each lazy screen a copy of the page's style sheet.
const files = outputFiles.filter(
  ({ path }) => !path.endsWith(".css") || basename(path).startsWith("app-"),
);

await mkdir(assets, { recursive: true });

let page = await readFile(join(root, "src/app/index.html"), "utf8");
for (const { path, contents } of files) {
  const gzipped = gzipSync(contents, { level: 9 });
  await writeFile(path, contents);
  await writeFile(`${path}.gz`, gzipped);
  await writeFile(`${path}.br`, brotliCompressSync(contents));

  const name = basename(path);
  const unhashed = name.slice(0, name.lastIndexOf("-")) + extname(name);
  page = page.replace(`"${unhashed}"`, `"/assets/${name}"`);
  console.log(`${name}  ${(gzipped.length / 1000).toFixed(1)} kB gzipped`);
}
// The page names the scripts that the first one imports, which saves a round trip.
const { imports } = Object.values(metafile.outputs).find(
  ({ entryPoint }) => entryPoint === "src/app/main.tsx",
);
const scripts = imports.map(
  ({ path }) => `  <script type="module" src="/assets/${basename(path)}"></script>\n  `,
);
page = page.replace("</head>", `${scripts.join("")}</head>`);
await writeFile(join(target, "index.html"), page);

// Last, so that a server that is running never has a page without its files.
const current = files.map(({ path }) => basename(path));
for (const name of await readdir(assets)) {
  if (!current.includes(name.replace(/\.(gz|br)$/, ""))) await rm(join(assets, name));
}
