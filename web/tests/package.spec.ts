/** The packed npm package, in a project of its own under Vite, with no settings. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { build, createServer, preview } from "vite";
import { BUILD } from "../paths";
import { commandJson, shuffledBoard } from "./support/command";

test("the packed file solves under Vite, in development and built @quick", async ({ page }) => {
  const [root, board] = [mkdtempSync(join(tmpdir(), "tilesolve-vite-")), shuffledBoard("5")];
  const [packed] = readdirSync(join(BUILD, "dist")).filter((name) => /^tilesolve-.*\.tgz$/.test(name));
  writeFileSync(join(root, "package.json"), "{}");
  writeFileSync(
    join(root, "index.html"),
    '<!doctype html><body><script type="module" src="/main.js"></script>',
  );
  writeFileSync(
    join(root, "main.js"),
    `import { solve } from "tilesolve";
    solve("${board}", { width: 10 }).then(({ moves }) => moves, String).then((text) => document.body.append(text));`,
  );
  execFileSync("npm", ["install", "--offline", "--no-audit", join(BUILD, "dist", packed)], { cwd: root });
  const local = { host: "127.0.0.1", port: 0 };
  const options = { root, configFile: false, logLevel: "error", server: local, preview: local } as const;
  await build(options);
  for (const server of [await (await createServer(options)).listen(), await preview(options)]) {
    await page.goto(server.resolvedUrls?.local[0] ?? "");
    await expect(page.locator("body")).toHaveText(commandJson("solve", board, "--width", "10").moves);
    await page.goto("about:blank");
    await server.close();
  }
  rmSync(root, { recursive: true });
});
