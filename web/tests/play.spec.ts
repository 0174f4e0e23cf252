import { type App, expect, test } from "./support/app";
import { EASY_3, goalOf } from "./support/boards";

const tally = (app: App, name: string) => app.page.getByRole("group", { name }).locator("strong");

test("tiles move by click, swipe and key, with undo and a count beside the best @quick", async ({ app }) => {
  await app.open(EASY_3);
  await app.press("Try it myself");
  await expect(tally(app, "Best possible")).toHaveText("4");
  await app.tile(5).click();
  await app.keys("ArrowDown");
  await expect(tally(app, "You")).toHaveText("0");
  await app.tile(2).click();
  await app.expectBoard("1 2 0/4 5 3/7 8 6");
  await expect(tally(app, "You")).toHaveText("2");
  await app.press("Undo");
  await app.expectBoard(EASY_3);
  await app.keys("ArrowUp", "z", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowLeft");
  await app.expectBoard("1 2 0/4 5 3/7 8 6");
  await app.tile(7).dragTo(app.tile(4));
  await app.press("Move up");
  await app.expectBoard(goalOf(3, 3));
  await app.expectText("Solved in 6 moves");
  await app.expectText("The best takes 2 moves fewer.");
});

test("hints lead to the goal from off the best path", async ({ app }) => {
  await app.open(EASY_3);
  await app.press("Play");
  await app.keys("ArrowUp", "ArrowLeft");
  for (const hint of ["5 right", "4 down", "1 left", "2 left", "3 up", "6 up"]) {
    await app.keys("h");
    await app.expectText(`Slide ${hint}.`);
    await app.cells.locator("[data-going] .face").click();
  }
  await app.expectText("Solved in 8 moves");
});

test("a hint is never taken from where its route was not searched @quick", async ({ app }) => {
  await app.open("1 2 3/4 5 6/0 7 8");
  await app.press("Play");
  await app.keys("ArrowDown", "ArrowDown", "ArrowLeft", "ArrowUp", "h");
  await app.expectText("6 to go");
  await app.press("Undo", "Undo", "Undo", "Hint");
  await app.expectText("Slide 4 up. 3 to go.");
});

test("a review marks the costly moves, and shows the position before each @quick", async ({ app, page }) => {
  await app.open(EASY_3);
  await app.press("Play");
  await app.keys("ArrowLeft", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowUp", "ArrowUp");
  await app.press("Review my moves");
  await expect(page.locator(".timeline span")).toHaveCount(1);
  await app.press("Move 2: Slide 5 up cost 2 moves. Better: Slide 2 left.");
  await app.expectBoard("1 0 2/4 5 3/7 8 6");
  await app.cells.click();
  await app.expectBoard(goalOf(3, 3));
});

test("with no solver, a win is compared with nothing", async ({ app, page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, "Worker"));
  await app.open("1 2/0 3");
  await app.press("Play", "Move left");
  await app.expectText("The solver has no answer to compare it with.");
});

test("a picture is cut into the tiles", async ({ app, page }) => {
  const colourOf = async (tile: number) => {
    const shot = await app.cells.locator(".face", { hasText: String(tile) }).screenshot();
    return page.evaluate(
      async (bytes) => {
        const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
        const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
        pen?.drawImage(image, 0, 0);
        return pen?.getImageData(image.width / 2, image.height / 2, 1, 1).data.join();
      },
      [...shot],
    );
  };
  await app.open("3 1/2 0");
  await app.openFile("Choose a picture", Buffer.from("not a picture"));
  await app.expectText("“mine” could not be read as a picture.");
  await app.choosePicture();
  await app.press("Play");
  for (const [index, colour] of ["255,0,0,255", "0,255,0,255", "0,0,255,255"].entries())
    await expect.poll(() => colourOf(index + 1)).toBe(colour);
});

test("with the numbers hidden, no step names one", async ({ app, page }) => {
  await app.open(EASY_3);
  await app.choosePicture();
  await page.getByLabel("Show the numbers").uncheck();
  await app.prove();
  await app.press("Follow step by step");
  await expect(page.locator(".instruction")).toHaveText("Slide the marked tile left");
  await expect(page.locator(".ahead")).toHaveText("then left, up, up");
});
