import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig, type Plugin } from "vite";
import { dependencies } from "./package.json";
import { BUILD, ROOT } from "./paths";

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
      source: [readFileSync(join(BUILD, "wasm/copyright"), "utf8"), ...others].join("\n"),
    });
  },
};

export default defineConfig({
  base: "./",
  plugins: [licences],
  resolve: { alias: { "@wasm": join(BUILD, "wasm") } },
  worker: { format: "es" },
  build: {
    target: "es2022",
    outDir: join(BUILD, "web"),
    emptyOutDir: true,
    // Networks must stay files of their own, to be fetched when needed.
    assetsInlineLimit: 0,
  },
});
