/** No connection, a bad one, and a host that allows threads. */
import { ISOLATION } from "../paths";
import { type App, expect, serve, test } from "./support/app";
import { HARDEST_3 } from "./support/boards";
import { commandJson, shuffledBoard } from "./support/command";

async function stopAndSearchAgain(app: App): Promise<void> {
  await app.open(shuffledBoard("6"));
  await app.press("Solve");
  await app.select("Effort", "5 minutes");
  await app.press("Stop");
  await app.open(HARDEST_3);
  await app.prove();
}

test("with the server gone, Stop does not end the solver", async ({ app, page }) => {
  const server = await serve();
  await page.goto(server.url);
  await expect(app.cells).toBeVisible();
  await server.close();
  await stopAndSearchAgain(app);
});

test.describe("once installed", () => {
  test.use({ serviceWorkers: "allow" });

  test("the page loads and solves with the server gone @quick", async ({ app, page }) => {
    const server = await serve();
    await page.goto(server.url);
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => null));
    await server.close();
    await page.reload();
    await stopAndSearchAgain(app);
  });

  test("the browser has no objection to its manifest @chromium", async ({ app, page, context }) => {
    await app.open();
    const browser = await context.newCDPSession(page);
    const { errors, data } = await browser.send("Page.getAppManifest");
    expect([errors, JSON.parse(data ?? "")]).toMatchObject([[], { display: "standalone" }]);
    const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  });
});

test("a stalled download is given up @chromium", async ({ app, page, context }) => {
  await context.route("**/*.net", () => undefined);
  await page.clock.install();
  await app.open(shuffledBoard("5"));
  await app.press("Solve");
  await expect(app.activity).toContainText("Downloading");
  await page.clock.fastForward(16_000);
  await app.expectText("the download stalled");
});

test("a failed download is not blamed on the browser @chromium", async ({ app, page, context }) => {
  await context.route("**/*.wasm", (route) => route.fulfill({ status: 503 }));
  await page.goto("./");
  await app.expectText("Part of it did not load. The server answered 503.");
  await context.unrouteAll();
  await app.press("Try again");
  await expect(app.cells).toBeVisible();
});

test("a host that allows threads gets them, with the same answer @quick", async ({ app, page }) => {
  const [server, board] = [await serve(ISOLATION), shuffledBoard("6")];
  await page.goto(server.url);
  await app.open(board);
  expect(await app.solveAtWidth(2000)).toBe(commandJson("solve", board, "--width", "2000").moves);
  const { fetched, cores } = await page.evaluate(() => ({
    fetched: performance.getEntriesByType("resource").map(({ name }) => name),
    cores: navigator.hardwareConcurrency,
  }));
  expect(fetched.some((name) => /threaded.*wasm/.test(name))).toBe(cores > 1);
  if (cores > 1 && test.info().project.name.startsWith("chromium"))
    expect(page.workers().length).toBeGreaterThan(1);
  await server.close();
});
