// Bundles the Mini App into the Python package: a page, and hashed, precompressed assets.
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { build } from "esbuild";

const root = fileURLToPath(new URL(".", import.meta.url));
const target = join(root, "../app/sedma/static");
const assets = join(target, "assets");

const { outputFiles } = await build({
  absWorkingDir: root,
  entryPoints: { app: "src/app/main.tsx", icon: "src/app/icon.svg" },
  entryNames: "[name]-[hash]",
  loader: { ".svg": "copy" },
  outdir: assets,
  // One script and no splitting: an open page never asks for a file that a deploy has removed.
  bundle: true,
  minify: true,
  charset: "utf8",
  // Telegram runs the app in the phone's own web view, which may be years old.
  target: ["chrome87", "safari15", "firefox90"],
  write: false,
});

await mkdir(assets, { recursive: true });

let page = await readFile(join(root, "src/app/index.html"), "utf8");
for (const { path, contents } of outputFiles) {
  const gzipped = gzipSync(contents, { level: 9 });
  await writeFile(path, contents);
  await writeFile(`${path}.gz`, gzipped);
  await writeFile(`${path}.br`, brotliCompressSync(contents));

  const name = basename(path);
  const unhashed = name.slice(0, name.lastIndexOf("-")) + extname(name);
  page = page.replace(`"${unhashed}"`, `"/assets/${name}"`);
  console.log(`${name}  ${(gzipped.length / 1000).toFixed(1)} kB gzipped`);
}
await writeFile(join(target, "index.html"), page);

// Last, so that a server that is running never has a page without its files.
const current = outputFiles.map(({ path }) => basename(path));
for (const name of await readdir(assets)) {
  if (!current.includes(name.replace(/\.(gz|br)$/, ""))) await rm(join(assets, name));
}
