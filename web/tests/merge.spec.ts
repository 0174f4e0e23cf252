import { RULES } from "../src/model/board";
import { expect, test } from "./support/app";
import { MERGER_SAMPLE } from "./support/boards";
import { command, commandJson, shuffledBoard } from "./support/command";

const MERGE = "&game=merge";

test("MERGER's sample is solved and played back @quick", async ({ app }) => {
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
  await app.expectText(/^Push (left|right)\. 1 to go, for 8\.$/);
  await app.page.locator(".stage .primary").click();
  await app.expectText("No larger tile can be made");
  await app.expectText("Nobody can do it in fewer.");
});

test("a merge game says when the best is out of reach, and when it is over @quick", async ({ app }) => {
  await app.open("2 2 4 8/0 0 0 0", `${MERGE}&rule=classic&max-moves=3`);
  await app.press("Solve");
  await app.expectText("Proved largest within 3 moves");
  await app.press("Play", "Move down");
  await app.expectText("The game is over");
  await app.press("Move up", "Move down");
  await app.expectText("No moves are left");
  await app.open("4 4 4 4/0 0 0 0", `${MERGE}&rule=classic&max-moves=2`);
  await app.press("Play", "Move down");
  await app.expectText("16 is out of reach");
  await app.press("Review my moves");
  await app.expectText("Move 1: Push down cost 8 of the largest tile.");
});

test("cells on the diagonals take clicks, and a board at its best still moves", async ({ app }) => {
  await app.open("0 0/0 8", MERGE);
  await app.press("Play");
  await app.expectText("The board has this tile from the start");
  await app.cells.click({ position: { x: 20, y: 20 } });
  await app.expectBoard("0 0/8 0");
});

test("a tile that is no power of two is marked on its cell", async ({ app }) => {
  await app.open(MERGER_SAMPLE, MERGE);
  await app.cell(2, 3).fill("6");
  await expect(app.cell(2, 3)).toHaveAttribute("aria-invalid", "true");
  await app.expectText("Row 2, column 3: 6 is not one of 2, 4, 8");
});
