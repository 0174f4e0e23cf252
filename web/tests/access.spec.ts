/** Phones, screen readers, the keyboard, reduced motion and slow connections. */
import axe from "axe-core";
import { type App, expect, test } from "./support/app";
import { EASY_3, goalOf, MERGER_SAMPLE, SCREENSHOT, UNSOLVABLE_4 } from "./support/boards";
import { weighFirstLoad } from "./support/weight";

async function inEveryState(app: App, check: (state: string) => Promise<void>): Promise<void> {
  await app.open(UNSOLVABLE_4);
  await check("unsolvable");
  await app.cell(1, 1).fill("2");
  await app.press("Swap");
  await check("mistake");
  await app.open(EASY_3);
  await app.prove();
  await check("solved");
  await app.press("Follow step by step");
  await check("steps");
  await app.press("Close", "Play", "Move up", "Review my moves", "Hint");
  await app.expectText("1 costly move.");
  await check("play");
  await app.open(MERGER_SAMPLE, "&game=merge");
  await check("merge");
  await app.pastePicture(SCREENSHOT);
  await app.expectText("Tap a cell to correct it");
  await check("picture");
}

for (const colorScheme of ["light", "dark"] as const) {
  test(
    `axe finds no fault in the ${colorScheme} theme`,
    { tag: colorScheme === "dark" ? "@quick" : [] },
    async ({ app, page }) => {
      // Firefox also runs this on the empty page, which has no storage.
      await page.addInitScript((theme) => {
        if (location.host) localStorage.setItem("tilesolve-theme", theme);
      }, colorScheme);
      await page.addInitScript(axe.source);
      await inEveryState(app, async (state) => {
        const { violations } = await page.evaluate(() =>
          (window as unknown as { axe: typeof axe }).axe.run(),
        );
        expect(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          state,
        ).toEqual([]);
      });
    },
  );
}

test("the theme follows the system until one is chosen @chromium", async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await app.open();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await app.press("Use the light theme");
  await page.reload();
  await expect(app.button("Use the dark theme")).toBeVisible();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
});

test("the keyboard alone solves a board", async ({ app }) => {
  await app.open(EASY_3);
  const focused = () => app.button("Solve").evaluate((button) => button === document.activeElement);
  for (let tabs = 0; tabs < 20 && !(await focused()); tabs++) await app.keys("Tab");
  await app.keys("Enter");
  await expect(app.score).toHaveText("4 moves");
  await app.keys("Space");
  await app.expectBoard(goalOf(3, 3));
});

test("tiles slide, unless motion is to be reduced @chromium", async ({ app, page }) => {
  await app.open(EASY_3);
  await app.press("Play");
  const tile = app.cells.locator(".tile").first();
  await expect(tile).toHaveCSS("transition-property", "transform");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(tile).toHaveCSS("transition-property", "none");
});

test("the first load is at most 500 KB compressed, and holds no network @chromium @quick", async ({
  app,
}) => {
  const { bytes, urls } = await weighFirstLoad(app);
  expect(urls.filter((url) => url.endsWith(".net"))).toEqual([]);
  expect(urls).toContainEqual(expect.stringMatching(/\.wasm$/));
  expect(bytes).toBeLessThanOrEqual(500_000);
});

test("nothing spills at 320 px", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  const spilled = () =>
    [...document.querySelectorAll("html, header, main, .section, .row, .button, .notice")]
      .filter((box) => box.scrollWidth > box.clientWidth + 1)
      .map((box) => `${box.className}: ${box.textContent.slice(0, 40)}`);
  const check = async (state: string) => expect(await page.evaluate(spilled), state).toEqual([]);
  await inEveryState(app, check);
  await app.open(goalOf(20, 20));
  await app.press("Undo", "Merge game", "Undo");
  await check("redo");
  await app.open(goalOf(20, 20));
  await check("20x20");
});
