/** The multi-tile metric, alike tiles, free cells, labels and walls. */
import { type App, expect, test } from "./support/app";
import { goalOf, HARDEST_3 } from "./support/boards";
import { command, commandJson } from "./support/command";

/** Proves what is set up, after a trip through its link, and holds the answer to the command's. */
async function expectAsCommand(app: App, board: string, ...flags: string[]): Promise<void> {
  const link = await app.copy("Copy link");
  await app.open(goalOf(2, 2));
  await app.page.evaluate((link) => void (location.href = link), link);
  await app.prove();
  const { length } = commandJson("solve", board, "--optimal", ...flags);
  await expect(app.score).toHaveText(new RegExp(`^${length} moves?$`));
  await app.expectText(`0 / ${length}`);
  command("verify", board, await app.copy("Copy moves"), ...flags);
}

test("the multi-tile metric counts and tells whole slides @quick", async ({ app }) => {
  await app.open(HARDEST_3);
  await app.press("A line of tiles");
  await expectAsCommand(app, HARDEST_3, "--metric", "multi");
  await app.open("1 2 3/4 5 6/0 7 8", "&metric=multi");
  await app.prove();
  await app.expectText("Next: Slide 8 left (2 tiles)");
});

test("a label is solved for", async ({ app }) => {
  await app.open(HARDEST_3);
  await app.select("How far to solve", "Rows only");
  await expectAsCommand(app, HARDEST_3, "--label", "rows");
});

test("free cells are picked in the goal", async ({ app }) => {
  await app.open(HARDEST_3);
  await app.press("Goal", "Free");
  for (const row of [2, 3]) for (const col of [1, 2, 3]) await app.cell(row, col).click();
  await expectAsCommand(app, HARDEST_3, "--goal", "1 2 3/? ? ?/? ? ?");
});

test("alike tiles are pasted, as a board and then a goal", async ({ app }) => {
  const [board, goal] = ["0 r b/r r b/r b b", "0 b r/b r b/r b r"];
  await app.open();
  await app.paste(board);
  await app.press("Goal");
  await app.paste(goal);
  await expectAsCommand(app, board, "--goal", goal);
});

test("a wall is put up, shuffled round, blocks play, and comes down @quick", async ({ app }) => {
  await app.open(goalOf(3, 3));
  await app.press("Wall");
  await app.cell(3, 1).click();
  await app.cell(3, 1).click();
  await app.expectBoard(goalOf(3, 3));
  await app.cell(3, 1).click();
  await app.press("Shuffle");
  await expectAsCommand(app, await app.shownBoard());
  await app.open("1 2 3/0 = 6/4 7 8");
  await app.press("Play");
  await expect(app.button("Move left")).toHaveAttribute("aria-disabled", "true");
});
