import { expect, test } from "@playwright/test";
import { directionsOf, RULES } from "../../src/model/board";
import { MergeGame } from "../../src/model/merging";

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
