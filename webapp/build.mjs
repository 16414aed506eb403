// Bundles the Mini App and the demo's chat into the Python package, each in a folder of its own:
// a page, and hashed, precompressed assets.
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, extname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { build, transform } from "esbuild";
import targets from "./targets.json" with { type: "json" };

const root = fileURLToPath(new URL(".", import.meta.url));

// Telegram runs the app in the phone's own web view, which may be years old.
const output = { minify: true, charset: "utf8", target: targets };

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

async function bundle({ name, source, target, address, plugins, extraFiles = [] }) {
  const assets = join(root, target, "assets");
  const main = `${source}/main.tsx`;
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: { [name]: main, icon: "src/app/icon.svg" },
    entryNames: "[name]-[hash]",
    loader: { ".svg": "copy" },
    outdir: assets,
    bundle: true,
    format: "esm",
    splitting: true,
    plugins,
    metafile: true,
    ...output,
    write: false,
  });

  // esbuild also gives each lazy screen a copy of the page's style sheet.
  const files = [...extraFiles, ...outputFiles].filter(
    ({ path }) => !path.endsWith(".css") || basename(path).startsWith(`${name}-`),
  );

  await mkdir(assets, { recursive: true });

  let page = await readFile(join(root, source, "index.html"), "utf8");
  for (const { path, contents } of files) {
    const gzipped = gzipSync(contents, { level: 9 });
    await writeFile(path, contents);
    await writeFile(`${path}.gz`, gzipped);
    await writeFile(`${path}.br`, brotliCompressSync(contents));

    const file = basename(path);
    const unhashed = file.slice(0, file.lastIndexOf("-")) + extname(file);
    page = page.replace(`"${unhashed}"`, `"${address}/${file}"`);
    console.log(`${address}/${file}  ${(gzipped.length / 1000).toFixed(1)} kB gzipped`);
  }
  // The page names the scripts that the first one imports, which saves a round trip.
  const { imports } = Object.values(metafile.outputs).find(({ entryPoint }) => entryPoint === main);
  const scripts = imports.map(
    ({ path }) => `  <script type="module" src="${address}/${basename(path)}"></script>\n  `,
  );
  page = page.replace("</head>", `${scripts.join("")}</head>`);
  await writeFile(join(root, target, "index.html"), page);

  // Last, so that a server that is running never has a page without its files.
  const current = files.map(({ path }) => basename(path));
  for (const file of await readdir(assets)) {
    if (!current.includes(file.replace(/\.(gz|br)$/, ""))) await rm(join(assets, file));
  }
}

// Built apart, in older syntax, so that it runs where the app's own cannot be parsed.
const reporter = await build({
  absWorkingDir: root,
  entryPoints: { reporter: "src/reporter/main.ts" },
  entryNames: "[name]-[hash]",
  outdir: "../app/sedma/static/assets",
  bundle: true,
  format: "esm",
  ...output,
  target: "es2017",
  write: false,
});

await bundle({
  name: "app",
  source: "src/app",
  target: "../app/sedma/static",
  address: "/assets",
  plugins: [lazyScreens],
  extraFiles: reporter.outputFiles,
});
await bundle({
  name: "chat",
  source: "chat",
  target: "../app/sedma/demo/static",
  address: "/chat/assets",
  plugins: [],
});
