import { join } from "node:path";
import { defineConfig, type Project } from "@playwright/test";
import { BUILD, findBrowser } from "./paths";

const chromium = {
  launchOptions: {
    executablePath: findBrowser("CHROMIUM", "chromium"),
    args: ["--disable-gpu", "--disable-quic"],
  },
};

// This channel drives an ordinary Firefox, through WebDriver BiDi.
const firefox = {
  browserName: "firefox",
  channel: "moz-firefox",
  launchOptions: { executablePath: findBrowser("FIREFOX", "firefox-esr") },
} as const;

const desktop = { viewport: { width: 1280, height: 800 } };
const phone = { viewport: { width: 390, height: 720 } };

/** A quick run, as in CI, takes only the tests with the project's tag. */
function browserTests(name: string, use: object, quickTag?: RegExp): Project[] {
  if (process.env.TILESOLVE_QUICK && !quickTag) return [];
  const grep = process.env.TILESOLVE_QUICK ? quickTag : undefined;
  const grepInvert = name.startsWith("firefox") ? /@chromium/ : undefined;
  return [{ name, use, grep, grepInvert, testDir: "tests", testMatch: "*.spec.ts" }];
}

export default defineConfig({
  outputDir: join(BUILD, "web-test-results"),
  reporter: "list",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  // These only end a test that hangs. Speed is the benchmark's business.
  timeout: 120_000,
  expect: { timeout: 60_000 },
  use: { screenshot: "only-on-failure" },
  projects: [
    { name: "model", testDir: "tests/model", testMatch: "*.test.ts" },
    ...browserTests("chromium-desktop", { ...chromium, ...desktop }, /@quick|@smoke/),
    ...browserTests("chromium-phone", { ...chromium, ...phone }, /@smoke/),
    ...browserTests("firefox-desktop", { ...firefox, ...desktop }),
    ...browserTests("firefox-phone", { ...firefox, ...phone }, /@smoke/),
    {
      name: "bench",
      use: { ...chromium, ...desktop },
      testDir: "bench",
      fullyParallel: false,
      timeout: 600_000,
    },
  ],
});
