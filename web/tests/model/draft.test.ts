import { expect, test } from "@playwright/test";
import { draftOf, readSlidingDrafts } from "../../src/model/draft";
import { salvage } from "../../src/model/salvage";
import { cellsPasted, isFinished } from "../../src/model/typing";

const grid = (text: string) => draftOf(text.split("/").map((row) => row.split(" ")));
const PLAIN = "1 2 3/4 5 0";

test("a mistake is marked in the grid that has it", () => {
  for (const [board, goal, inBoard, inGoal, missing] of [
    ["6 1 2/3 4 5", PLAIN, [], [], []],
    ["1 1 3/4 5 0", PLAIN, [0, 1], [], ["2"]],
    ["1 2 3/4 9 ?", PLAIN, [4, 5], [], []],
    [PLAIN, "1 1 3/4 5 0", [], [0, 1], []],
    ["r r b/b b 0", "b B b/r r 0", [], [], []],
    ["r r r/b b 0", "b b b/r r 0", [0, 1, 2], [], ["b"]],
    ["7 7 1/7 0 7", "1 ? ?/? ? ?", [], [], []],
    ["7 7 1/7 0 0", "1 ? ?/? ? ?", [], [], ["a tile for each empty cell but one"]],
  ] as const) {
    const read = readSlidingDrafts(grid(board), grid(goal), grid(PLAIN));
    const found = [[...read.board.faults.keys()], [...read.goal.faults.keys()], read.board.missing];
    expect(found, `${board} to ${goal}`).toEqual([inBoard, inGoal, missing]);
  }
});

test("a number is finished when no digit could follow", () => {
  const finished = (game: "slide" | "merge", texts: string) =>
    texts
      .split(" ")
      .filter((text) => isFinished(game, { rows: 4, cols: 4 }, text))
      .join(" ");
  expect(finished("slide", "0 1 2 15 16 r")).toBe("0 2 15 16");
  expect(finished("merge", "0 2 4 8 16 64 256")).toBe("0 64 256");
});

test("a row pasted into a cell is told from a board", () => {
  const pasted = (text: string) => cellsPasted({ rows: 4, cols: 4 }, text);
  expect(["12", "3\t1\t\t2\n", "5, 1, 7"].map(pasted)).toEqual([
    ["12"],
    ["3", "1", "", "2"],
    ["5", "1", "7"],
  ]);
  expect(["1 2/3 0", "1 2\n3 0", "1 2 3 4 0 6 7 5 8", "123406758"].map(pasted)).toEqual([
    null,
    null,
    null,
    null,
  ]);
});

test("the grid round a faulty line is found", () => {
  const lines = ["1 2", "3 0", "2 2", "3 0", "", "1 2 3", "4 5"];
  expect([salvage(lines, 2), salvage(lines, 6)]).toEqual([
    { draft: grid("2 2/3 0"), end: 4 },
    { draft: null, end: 7 },
  ]);
});
