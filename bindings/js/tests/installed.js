/** The packed file, installed in an empty folder, and the command that it is held to. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const BUILD = process.env.TILESOLVE_BUILD;

export const folder = mkdtempSync(join(tmpdir(), "tilesolve npm "));
process.on("exit", () => rmSync(folder, { recursive: true }));

export function run(program, ...words) {
  const env = { ...process.env, TILESOLVE_CACHE: join(folder, "cache") };
  return execFileSync(program, words, { cwd: folder, env, encoding: "utf8" }).trim();
}

export const command = (...words) => run(join(BUILD, "tilesolve"), ...words);

/** With the package's spelling of the keys. */
export function commandJson(...words) {
  return JSON.parse(command(...words, "--json").replace(/_(\w)/g, (_, letter) => letter.toUpperCase()));
}

const packed = readdirSync(join(BUILD, "dist")).find((name) => /^tilesolve-.*\.tgz$/.test(name));
writeFileSync(join(folder, "package.json"), '{"type": "module"}');
run("npm", "install", "--offline", "--no-audit", "--no-fund", join(BUILD, "dist", packed));
writeFileSync(join(folder, "all.js"), 'export * from "tilesolve";');
export const tilesolve = await import(join(folder, "all.js"));
