/** Where the build, the tests and the benchmark find things. */
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const BUILD = process.env.TILESOLVE_BUILD ?? join(ROOT, "build");
export const DATA = process.env.TILESOLVE_DATA ?? join(ROOT, "../shared/data");

export function findChromium(): string {
  return (
    process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim()
  );
}
