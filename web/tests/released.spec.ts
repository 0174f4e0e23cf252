/** Links as release 0.1.0 wrote them. Never edit them to suit a later one. */
import { expect, test } from "./support/app";

const SLIDING_LINKS = [
  ["#board=8,6,7/2,5,4/3,0,1&goal=blank-last", "8 6 7/2 5 4/3 0 1", "1 2 3/4 5 6/7 8 0"],
  ["#board=1,0,2/3,4,5&goal=blank-first", "1 0 2/3 4 5", "0 1 2/3 4 5"],
  ["#board=2,8,3/1,6,4/7,0,5&goal=snail", "2 8 3/1 6 4/7 0 5", "1 2 3/8 0 4/7 6 5"],
  ["#board=8,6,7/2,5,4/3,0,1&goal=8,7,6/5,0,4/3,2,1", "8 6 7/2 5 4/3 0 1", "8 7 6/5 0 4/3 2 1"],
];

for (const [link, board, goal] of SLIDING_LINKS)
  test(`the released link ${link} opens`, async ({ app }) => {
    await app.page.goto(`./${link}`);
    await app.expectBoard(board);
    await app.press("Goal");
    await app.expectBoard(goal);
  });

test("a released link to a merge board opens", async ({ app }) => {
  await app.page.goto("./#game=merge&board=2,2/4,8&rule=classic&max-moves=3");
  await app.expectBoard("2 2/4 8");
  await expect(app.button("Classic 2048")).toHaveAttribute("aria-pressed", "true");
  await expect(app.page.getByLabel("Most moves allowed")).toHaveValue("3");
});
