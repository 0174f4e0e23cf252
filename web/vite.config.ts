import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig, type Plugin } from "vite";
import { dependencies } from "./package.json";
import { BUILD, ISOLATION, ROOT } from "./paths";

const PACKAGE = join(BUILD, "js/tilesolve");

function licenceIn(folder: string): string {
  const [name] = readdirSync(folder).filter((file) => /^LICEN[CS]E/.test(file));
  return readFileSync(join(folder, name), "utf8");
}

/** The licences of what the page includes must travel with it. */
const licences: Plugin = {
  name: "licences",
  generateBundle() {
    const others = Object.keys(dependencies).map(
      (name) => `== ${name} ==\n\n${licenceIn(join(ROOT, "web/node_modules", name))}`,
    );
    this.emitFile({
      type: "asset",
      fileName: "licences.txt",
      source: [licenceIn(PACKAGE), ...others].join("\n"),
    });
  },
};

/** Writes the service worker, with the list of the files that every visitor needs. */
const offline: Plugin = {
  name: "offline",
  enforce: "post",
  generateBundle(_, bundle) {
    const names = Object.keys(bundle);
    const page = readFileSync(join(ROOT, "web/index.html"));
    const version = createHash("sha256").update(names.join()).update(page).digest("hex").slice(0, 12);
    const files = [
      "./",
      ...names.filter((name) => !/\.(net|txt)$|threaded/.test(name)),
      ...readdirSync(join(ROOT, "web/public")),
    ];
    const script = readFileSync(join(ROOT, "web/src/offline.js"), "utf8");
    const source = `const VERSION = "${version}", FILES = ${JSON.stringify(files)};\n${script}`;
    this.emitFile({ type: "asset", fileName: "offline.js", source });
  },
};

export default defineConfig({
  base: "./",
  plugins: [licences, offline],
  resolve: { alias: { tilesolve: PACKAGE } },
  // These let a search use every core.
  preview: { headers: ISOLATION },
  build: {
    target: "es2022",
    outDir: join(BUILD, "web"),
    emptyOutDir: true,
    // Networks must stay files of their own, to be fetched when needed.
    assetsInlineLimit: 0,
  },
});
