import { type App, expect, test } from "./support/app";
import { EASY_3, goalOf } from "./support/boards";

const tally = (app: App, name: string) => app.page.getByRole("group", { name }).locator("strong");

test("tiles move by click, swipe and key, with undo and a count beside the best", async ({ app }) => {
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

test("a picture is cut into the tiles", async ({ app, page }) => {
  const choose = (buffer: Buffer) =>
    page.getByLabel("Choose a picture").setInputFiles({ name: "mine.png", mimeType: "image/png", buffer });
  const colourOf = async (tile: number) => {
    const box = await app.cells.locator(".face", { hasText: String(tile) }).boundingBox();
    if (!box) throw new Error(`tile ${tile} is not shown`);
    return page.screenshot({
      clip: { x: box.x + box.width / 2, y: box.y + box.height / 2, width: 1, height: 1 },
    });
  };
  const quarters = ["red", "lime", "blue", "black"].map(
    (colour) => `<div style="float: left; width: 50px; height: 50px; background: ${colour}"></div>`,
  );
  await page.setContent(`<body style="margin: 0; width: 100px">${quarters.join("")}</body>`);
  const picture = await page.screenshot({ clip: { x: 0, y: 0, width: 100, height: 100 } });
  const colours = [];
  for (const [x, y] of [
    [25, 25],
    [75, 25],
    [25, 75],
  ])
    colours.push(await page.screenshot({ clip: { x, y, width: 1, height: 1 } }));

  await app.open("3 1/2 0");
  await choose(Buffer.from("not a picture"));
  await app.expectText("“mine.png” could not be read as a picture.");
  await choose(picture);
  await expect(app.button("Remove the picture")).toBeVisible();
  await app.press("Play");
  for (const [index, colour] of colours.entries())
    await expect.poll(() => colourOf(index + 1)).toEqual(colour);
});
