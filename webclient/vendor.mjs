// Copies the libraries that package.json pins into static/vendor/, each with its licence. Run by `npm run vendor`.
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

const modules = new URL("../node_modules/", import.meta.url);
const vendor = new URL("eitheror_webclient/static/vendor/", import.meta.url);

const SCRIPTS = [
  { name: "preact", from: "preact/dist/preact.module.js", types: 'export * from "preact";' },
  { name: "preact-hooks", from: "preact/hooks/dist/hooks.module.js", types: 'export * from "preact/hooks";' },
  { name: "htm", from: "htm/dist/htm.module.js", types: 'export { default } from "htm";' },
  { name: "socket.io", from: "socket.io-client/dist/socket.io.esm.min.js", types: 'export * from "socket.io-client";' },
  { name: "idb-keyval", from: "idb-keyval/dist/index.js", types: 'export * from "idb-keyval";' },
  { name: "chart", from: "chart.js/dist/chart.umd.min.js", types: "export {};" },
];

// These come as many modules, or with much that the pages never call. Only what is named here is kept.
const BUNDLES = { fluent: 'export { FluentBundle, FluentResource } from "@fluent/bundle";' };

const FILES = {
  "figtree-latin.woff2": "@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2",
  "figtree-latin-ext.woff2": "@fontsource-variable/figtree/files/figtree-latin-ext-wght-normal.woff2",
  "figtree.LICENSE": "@fontsource-variable/figtree/LICENSE",
  "preact.LICENSE": "preact/LICENSE",
  "htm.LICENSE": "htm/LICENSE",
  // Its package names the Apache License 2.0, and leaves the text out.
  "fluent.LICENSE": "typescript/LICENSE.txt",
  "socket.io.LICENSE": "socket.io-client/LICENSE",
  "idb-keyval.LICENSE": "idb-keyval/LICENCE",
  "chart.LICENSE": "chart.js/LICENSE.md",
};

rmSync(vendor, { recursive: true, force: true });
mkdirSync(vendor);
for (const { name, from, types } of SCRIPTS) {
  const source = readFileSync(new URL(from, modules), "utf8")
    // The content security policy rules out an import map, so the one bare import becomes a path.
    .replace('from"preact"', 'from"./preact.js"')
    .replace(/\/\/# sourceMappingURL=.*\n?/, "");
  writeFileSync(new URL(`${name}.js`, vendor), source);
  writeFileSync(new URL(`${name}.d.ts`, vendor), `${types}\n`);
}
for (const [name, contents] of Object.entries(BUNDLES)) {
  const stdin = { contents, resolveDir: modules.pathname };
  const [built] = buildSync({ stdin, bundle: true, minify: true, format: "esm", write: false }).outputFiles;
  writeFileSync(new URL(`${name}.js`, vendor), built.text);
  writeFileSync(new URL(`${name}.d.ts`, vendor), `${contents}\n`);
}
for (const [name, from] of Object.entries(FILES)) copyFileSync(new URL(from, modules), new URL(name, vendor));
