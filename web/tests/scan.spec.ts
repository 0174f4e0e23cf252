/** Boards from pictures. Most are the page's own screenshots, so the truth is the board that was opened. */
import { type App, expect, test } from "./support/app";
import { EASY_3, MERGER_SAMPLE, SCREENSHOT } from "./support/boards";
import { shuffledBoard } from "./support/command";

const IN_SCREENSHOT = "1 2 3/4 0 6/7 5 8";

async function expectReading(app: App, board: string): Promise<void> {
  const read = () =>
    app.page
      .locator(".scan select")
      .evaluateAll((cells: HTMLSelectElement[]) => cells.map((cell) => cell.value || 0).join(" "));
  await expect.poll(read).toBe(board.replaceAll("/", " "));
}

test("one paste and one tap lead from a screenshot to the first move, on its own tiles @smoke", async ({
  app,
  page,
}) => {
  const board = shuffledBoard("4x5");
  await app.open(board);
  const screenshot = await page.screenshot();
  await app.open(EASY_3);
  await app.press("Play");
  await app.pastePicture(screenshot);
  await expectReading(app, board);
  await app.press("Solve");
  await app.expectText(/Slide \d+ (up|down|left|right)/);
  await app.expectBoard(board);
  await expect(page.locator(".stage [data-picture]")).toBeVisible();
});

test("a correction swaps two tiles, outlasts a reload and can be undone", async ({ app, page }) => {
  await app.open(EASY_3);
  await app.pastePicture(SCREENSHOT);
  await expectReading(app, IN_SCREENSHOT);
  await app.cell(1, 1).selectOption("2");
  await page.reload();
  await expectReading(app, "2 1 3/4 0 6/7 5 8");
  await app.press("Undo");
  await expectReading(app, IN_SCREENSHOT);
  await app.press("Undo");
  await app.expectBoard(EASY_3);
});

test("a picture of a merge board opens that game", async ({ app, page }) => {
  await app.open(MERGER_SAMPLE, "&game=merge");
  const screenshot = await page.screenshot();
  await app.open(EASY_3);
  await app.pastePicture(screenshot);
  await expectReading(app, MERGER_SAMPLE);
  await app.expectText("How large a tile can it make?");
});

test("a board that is not found is read once it has corners and a size", async ({ app, page }) => {
  await app.open("1 2 3/0 4 5");
  const screenshot = await app.cells.screenshot();
  await app.open(EASY_3);
  await app.pastePicture(screenshot);
  await app.expectText("No board was found");
  await expect(app.button("Solve")).toBeHidden();
  const box = await page.locator(".scan").boundingBox();
  if (!box) throw new Error("the picture is not shown");
  for (const [name, x, y] of [
    ["Top left", 0, 0],
    ["Top right", 1, 0],
    ["Bottom right", 1, 1],
    ["Bottom left", 0, 1],
  ] as const) {
    await page.getByRole("button", { name }).hover();
    await page.mouse.down();
    await page.mouse.move(box.x + x * box.width, box.y + y * box.height);
    await page.mouse.up();
    await expect(page.getByText("Reading the picture")).toBeHidden();
  }
  await app.select("Rows", "2");
  await expect(page.getByText("Reading the picture")).toBeHidden();
  await app.select("Columns", "3");
  await expectReading(app, "1 2 3/0 4 5");
});

test("a file that is no picture is refused, and the board stays", async ({ app }) => {
  await app.open(EASY_3);
  await app.openFile("Screenshot", Buffer.from("not a picture"));
  await app.expectText("“mine” could not be read as a picture.");
  await app.expectBoard(EASY_3);
});
