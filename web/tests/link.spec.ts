import { expect, test } from "./support/app";
import { EASY_3, HARDEST_3, MERGER_SAMPLE } from "./support/boards";

test("a link reproduces the board and its goal", async ({ app }) => {
  const goal = "8 7 6/5 0 4/3 2 1";
  await app.open();
  await app.paste(HARDEST_3);
  await app.press("Goal");
  await app.paste(goal);
  await app.expectBoard(goal);
  const link = await app.copy("Copy link");
  expect(link).toBe(await app.page.evaluate(() => location.href));
  expect(new URL(link).hash).toBe("#board=8,6,7/2,5,4/3,0,1&goal=8,7,6/5,0,4/3,2,1");
  await app.open(EASY_3);
  await app.page.goto("about:blank");
  await app.page.goto(link);
  await app.expectBoard(HARDEST_3);
  await app.press("Goal");
  await app.expectBoard(goal);
});

test("a link reproduces a merge board, its rule and its limit", async ({ app }) => {
  await app.open();
  await app.press("Merge game", "Classic 2048");
  await app.paste(MERGER_SAMPLE);
  await app.page.getByLabel("Most moves allowed").fill("3");
  await app.keys("Enter");
  await app.page.reload();
  await app.expectBoard(MERGER_SAMPLE);
  await expect(app.button("Classic 2048")).toHaveAttribute("aria-pressed", "true");
  await expect(app.page.getByLabel("Most moves allowed")).toHaveValue("3");
});

test("a bad link says what is wrong with it", async ({ app }) => {
  const links = [
    ["1 2 3/4 0", "", "The rows of its board differ in length."],
    ["1 0", "", "The board is 1×2"],
    [EASY_3, "&goal=spiral", "Its goal must be one of"],
    [EASY_3, "&goal=1,2/3,0", "Its goal and its board differ in size."],
    ["2 2", "&game=merge&max-moves=-1", "Its max-moves must be a number"],
    ["1 ".repeat(30_000), "", "It is too long."],
  ];
  for (const [board, fields, message] of links) {
    await app.open(board, fields);
    await expect(app.page.getByRole("alert")).toContainText(message);
  }
});

test("markup in a link or a paste stays text", async ({ app }) => {
  await app.open("<i>,2/3,0");
  await app.expectText("“<i>” is not a number");
  await app.press("Swap");
  await app.paste("1 2 3/4 <b> 6/7 8 0");
  await expect(app.page.getByRole("alert").last()).toContainText("<b>");
  await expect(app.page.locator("main i, main b")).toHaveCount(0);
});
