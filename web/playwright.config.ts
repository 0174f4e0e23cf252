import { join } from "node:path";
import { defineConfig } from "@playwright/test";
import { BUILD, findChromium } from "./paths";

export default defineConfig({
  outputDir: join(BUILD, "web-test-results"),
  reporter: "list",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  // These only end a test that hangs. Speed is the benchmark's business.
  timeout: 120_000,
  expect: { timeout: 60_000 },
  use: {
    launchOptions: { executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] },
    viewport: { width: 1280, height: 800 },
    permissions: ["clipboard-read", "clipboard-write"],
    screenshot: "only-on-failure",
  },
  projects: [
    { name: "tests", testDir: "tests" },
    { name: "bench", testDir: "bench", fullyParallel: false, timeout: 600_000 },
  ],
});
