import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { BUILD } from "../../paths";
import type { App } from "./app";

/** Opens the page, and weighs all that it and its worker ask for, as gzip would send it. */
export async function weighFirstLoad(app: App): Promise<{ bytes: number; urls: string[] }> {
  const asked = new Set<string>();
  app.page.on("request", (request) => asked.add(request.url()));
  await app.open();
  await app.page.waitForLoadState("networkidle");
  const root = new URL(".", app.page.url()).href;
  const urls = [...asked].filter((url) => !url.startsWith("blob:"));
  const sizes = urls.map(
    (url) => gzipSync(readFileSync(join(BUILD, "web", url.slice(root.length) || "index.html"))).length,
  );
  return { bytes: sizes.reduce((sum, size) => sum + size), urls };
}
