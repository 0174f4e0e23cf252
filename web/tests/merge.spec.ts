import { directionsOf, RULES } from "../src/model/board";
import { MergeGame } from "../src/model/merging";
import { expect, test } from "./support/app";
import { MERGER_SAMPLE } from "./support/boards";
import { command, commandJson, shuffledBoard } from "./support/command";

const MERGE = "&game=merge";

test("MERGER's sample is solved and played back", async ({ app }) => {
  await app.open();
  await app.press("Merge game");
  await app.paste(MERGER_SAMPLE);
  await app.prove();
  await expect(app.score).toHaveText("32 in 2 moves");
  await expect(app.result).toContainText("Proved largest");
  await app.press("Play back");
  await expect(app.cells.locator(".face")).toHaveText(["32", "4"], { useInnerText: true });
});

for (const rule of RULES) {
  test(`the ${rule} rule gives the command's answer, which playback reaches`, async ({ app }) => {
    const board = shuffledBoard("4x5", 5, "merge");
    const { value, length } = commandJson("merge", board, "--rule", rule, "--max-moves", "6", "--fewest");
    await app.open(board, `${MERGE}&rule=${rule}&max-moves=6`);
    await app.prove();
    await expect(app.score).toHaveText(`${value} in ${length} moves`);
    command("verify", board, await app.copy("Copy moves"), "--game", "merge", "--rule", rule);
    await app.press("To the end");
    await expect(app.tile(value).first()).toBeVisible();
  });
}

test("the page's pushes follow the rules' table, in every direction", () => {
  const table = [
    { line: [2, 2, 4, 0], cascade: [8], classic: [4, 4] },
    { line: [4, 2, 0, 2], cascade: [8], classic: [4, 4] },
    { line: [2, 2, 2, 2], cascade: [8], classic: [4, 4] },
    { line: [0, 2, 2, 2], cascade: [4, 2], classic: [4, 2] },
    { line: [4, 2, 2, 4], cascade: [8, 4], classic: [4, 4, 4] },
    { line: [2, 2, 4, 4], cascade: [8, 4], classic: [4, 8] },
  ];
  for (const row of table) {
    for (const rule of RULES) {
      for (const move of directionsOf("UDLR")) {
        const orient = (cells: readonly number[]) => ("DR".includes(move) ? [...cells].reverse() : cells);
        const shape = "LR".includes(move) ? { rows: 1, cols: 4 } : { rows: 4, cols: 1 };
        const game = new MergeGame({
          game: "merge",
          board: { ...shape, cells: orient(row.line) },
          rule,
          maxMoves: null,
        });
        expect(orient(game.boardAfter(move).cells)).toEqual([...row[rule], 0, 0, 0].slice(0, 4));
      }
    }
  }
});

test("a cascade is shown a merge at a time", async ({ app, page }) => {
  await app.open("2 2 4 8", MERGE);
  await app.press("Play");
  const seen = await app.cells.evaluateHandle((cells) => {
    const seen = new Set<string>();
    const look = () =>
      seen.add([...cells.querySelectorAll(".face")].map((face) => face.textContent).join(" "));
    new MutationObserver(look).observe(cells, { subtree: true, childList: true, characterData: true });
    return seen;
  });
  await page.keyboard.press("ArrowLeft");
  await app.expectBoard("16 0 0 0");
  expect(await seen.evaluate((frames) => [...frames])).toEqual(["4 4 8", "8 8", "16"]);
});

test("a merge game is played with hints, within its limit of moves", async ({ app }) => {
  await app.open("2 2 4", `${MERGE}&rule=classic&max-moves=2`);
  await app.press("Play");
  await app.keys("ArrowUp", "ArrowLeft");
  await app.expectBoard("4 4 0");
  await app.expectText("1 move left.");
  await app.press("Hint");
  await app.expectText(/^Push (left|right)\.$/);
  await app.page.locator(".stage .primary").click();
  await app.expectText("No larger tile can be made");
  await app.expectText("Nobody can do it in fewer.");
});

test("a tile that is no power of two is marked on its cell", async ({ app }) => {
  await app.open(MERGER_SAMPLE, MERGE);
  await app.cell(2, 3).fill("6");
  await expect(app.cell(2, 3)).toHaveAttribute("aria-invalid", "true");
  await app.expectText("Row 2, column 3: 6 is not one of 2, 4, 8");
});
