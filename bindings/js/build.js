// @ts-check
/** `node build.js BUILD` makes the package in BUILD/js/tilesolve from the WebAssembly in BUILD/wasm. */
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const HERE = fileURLToPath(new URL(".", import.meta.url));
const ROOT = join(HERE, "../..");
const WASM = resolve(process.argv[2], "wasm");
const PACKAGE = resolve(process.argv[2], "js/tilesolve");
const DIST = join(PACKAGE, "dist");
const OPTIONS = { absWorkingDir: HERE, bundle: true, target: "es2022", minify: true };

/** @param {string[]} parts */
const textOf = (...parts) => readFileSync(join(...parts), "utf8");

/** Supplies the modules that src/emscripten.d.ts declares.
 * @param {Record<string, string>} sources
 * @returns {import("esbuild").Plugin} */
function modules(sources) {
  return {
    name: "modules",
    setup(bundler) {
      bundler.onResolve({ filter: /^(emscripten|build):/ }, ({ path }) => ({ path, namespace: "made" }));
      bundler.onLoad({ filter: /./, namespace: "made" }, ({ path }) => ({ contents: sources[path] }));
    },
  };
}

/** @type {import("esbuild").Plugin} */
const nodeHost = {
  name: "node-host",
  setup: (bundler) =>
    bundler.onResolve({ filter: /hosts\/browser/ }, () => ({ path: `${HERE}src/hosts/node.ts` })),
};

/** @param {string} name */
async function workerScript(name, entry = "src/worker.ts") {
  const plugins = [modules({ "emscripten:module": textOf(WASM, `${name}.js`) })];
  const { outputFiles } = await build({ ...OPTIONS, entryPoints: [entry], write: false, plugins });
  return JSON.stringify(outputFiles[0].text);
}

/** Older Emscripten starts a thread from a second script, which asks for the first. */
function threadScript() {
  const second = join(WASM, "threaded.worker.js");
  const loader = existsSync(second) ? `\nself.importScripts = () => {};\n${textOf(second)}` : "";
  return JSON.stringify(textOf(WASM, "threaded.js") + loader);
}

const networks = readdirSync(join(ROOT, "nets")).filter((name) => name.endsWith(".net"));
const files = ["tilesolve", "threaded", "vision"].map((name) => join(WASM, `${name}.wasm`));
files.push(...networks.map((name) => join(ROOT, "nets", name)));

/** Bundlers follow only addresses that are spelled out.
 * @param {string} folder */
function addresses(folder) {
  const entries = files.map(
    (file) => `"${basename(file)}": new URL("${folder}/${basename(file)}", import.meta.url)`,
  );
  return `export const FILES = {${entries.join()}};`;
}

rmSync(PACKAGE, { recursive: true, force: true });
for (const file of files) cpSync(file, join(DIST, basename(file)));

const plain = `export const WORKER_SCRIPT = ${await workerScript("tilesolve")};`;
const threaded = `export const WORKER_SCRIPT = ${await workerScript("threaded")}, THREAD_SCRIPT = ${threadScript()};`;
const vision = `export const WORKER_SCRIPT = ${await workerScript("vision", "src/visionWorker.ts")};`;
for (const host of /** @type {const} */ (["browser", "node"])) {
  // Vite's development server runs a copy from node_modules/.vite/deps. This path is right from there too.
  const folder = host === "browser" ? "../../tilesolve/dist" : ".";
  const sources = {
    "emscripten:module": textOf(WASM, "tilesolve.js"),
    "build:files": addresses(folder) + plain,
    "build:threaded": host === "browser" ? threaded : "",
    "build:vision": vision,
  };
  await build({
    ...OPTIONS,
    entryPoints: { [host]: "src/index.ts" },
    platform: host,
    format: "esm",
    splitting: host === "browser",
    outdir: DIST,
    plugins: [modules(sources), ...(host === "node" ? [nodeHost] : [])],
  });
}

execFileSync(join(HERE, "node_modules/.bin/tsc"), ["-p", HERE, "--outDir", join(DIST, "types")], {
  stdio: "inherit",
});

const manifest = {
  name: "tilesolve",
  version: /TILESOLVE_VERSION "(.*)"/.exec(textOf(ROOT, "include/tilesolve.h"))?.[1],
  description: "Solves sliding-tile puzzles and the merge game, in Node and in a browser",
  license: "MIT",
  type: "module",
  engines: { node: ">=18" },
  sideEffects: false,
  types: "./dist/types/index.d.ts",
  exports: { types: "./dist/types/index.d.ts", node: "./dist/node.js", default: "./dist/browser.js" },
};
writeFileSync(join(PACKAGE, "package.json"), JSON.stringify(manifest, null, 2));
const licences = [
  textOf(WASM, "copyright"),
  "== idb-keyval ==\n",
  textOf(HERE, "node_modules/idb-keyval/LICENCE"),
];
writeFileSync(join(PACKAGE, "LICENSE"), licences.join("\n"));
cpSync(join(ROOT, "docs/javascript.md"), join(PACKAGE, "README.md"));
