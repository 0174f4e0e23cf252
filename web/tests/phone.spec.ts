import { expect, test } from "./support/app";
import { EASY_3, goalOf } from "./support/boards";
import { shuffledBoard } from "./support/command";

for (const [width, height] of [
  [390, 720],
  [740, 360],
])
  test(`at ${width}x${height}, all that matters is in view without scrolling @quick`, async ({
    app,
    page,
  }) => {
    const expectInView = async (...parts: ReturnType<typeof page.locator>[]) => {
      await page.evaluate(() => scrollTo(0, 0));
      for (const part of [app.cells, ...parts]) await expect(part).toBeInViewport({ ratio: 0.99 });
    };
    await page.setViewportSize({ width, height });
    await app.open(shuffledBoard("4"));
    await expectInView(app.button("Solve"), app.button("Undo"));
    await app.press("Solve");
    await expect(app.score).toContainText("moves");
    await app.press("Step forward");
    await expectInView(
      app.score,
      page.getByText("Next: Slide"),
      app.button("Step forward"),
      app.button("Undo"),
    );
    await app.press("Follow step by step");
    await expectInView(page.locator(".instruction"), app.button("Next"), app.button("Close"));
    await app.open("1 2/0 3");
    await app.press("Play", "Hint");
    await expectInView(app.button("Hint"), app.button("Undo"), page.getByText("Slide 3 left. 1 to go."));
    await app.press("Move left");
    await expectInView(page.getByText("Nobody can do it in fewer."));
  });

test("a board is typed on a number pad @quick", async ({ app, page }) => {
  const typeAs = {
    keys: (text: string) => page.keyboard.type(text),
    text: async (text: string) => {
      for (const letter of text) await page.keyboard.insertText(letter);
    },
  };
  await app.open(goalOf(4, 4));
  for (const type of Object.values(typeAs)) {
    await app.press("Empty the cells");
    await app.cell(1, 1).click();
    await type("5, 1, 7");
    await app.expectBoard("5 1 7 0/0 0 0 0/0 0 0 0/0 0 0 0");
    await type("4");
    await app.keys("Backspace");
    await type("39211,4.13615816101412");
    await app.expectBoard("5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12");
    await app.expectText("This board can be solved.");
  }
});

test.describe("with fingers @chromium", () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });

  test("a swipe plays the game, but in Swap it only scrolls", async ({ app, page, context }) => {
    const finger = await context.newCDPSession(page);
    const swipeUp = async () => {
      const y = (await app.tile(8).boundingBox())?.y ?? 0;
      await finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 195, y }] });
      for (const up of [40, 120])
        await finger.send("Input.dispatchTouchEvent", {
          type: "touchMove",
          touchPoints: [{ x: 195, y: y - up }],
        });
      await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await app.open(EASY_3);
    await app.button("Play").tap();
    await app.tile(2).tap();
    await app.expectBoard("1 2 0/4 5 3/7 8 6");
    await swipeUp();
    await app.expectBoard("1 2 3/4 5 0/7 8 6");
    await app.press("Set up", "Swap");
    await swipeUp();
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await app.expectBoard(EASY_3);
  });
});
