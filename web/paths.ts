/** Where the build, the tests and the benchmark find things. */
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const BUILD = process.env.TILESOLVE_BUILD ?? join(ROOT, "build");
export const DATA = process.env.TILESOLVE_DATA ?? join(ROOT, "../shared/data");

export const ISOLATION = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

export function findBrowser(variable: "CHROMIUM" | "FIREFOX", command: string): string {
  return (
    process.env[variable] ??
    spawnSync("sh", ["-c", `command -v ${command}`], { encoding: "utf8" }).stdout.trim()
  );
}
