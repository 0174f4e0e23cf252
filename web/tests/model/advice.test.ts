import { expect, test } from "@playwright/test";
import { routeAt, standingOf } from "../../src/model/advice";
import { MergeGame } from "../../src/model/merging";

test("a route holds only from where it was searched", () => {
  const route = { from: "UU", moves: "UURD", bound: 2, fewest: true };
  expect(["U", "UU", "UUR", "UUL"].map((played) => routeAt(played, null, route))).toEqual([
    null,
    route,
    route,
    null,
  ]);
});

test("matching a best that is not proved is a success, but not called a proof", () => {
  const game = new MergeGame({
    game: "merge",
    board: { rows: 1, cols: 4, cells: [2, 2, 0, 2] },
    rule: "cascade",
    maxMoves: null,
  });
  const standing = standingOf(game, "L", { moves: "R", bound: 8, fewest: false }, null);
  expect(standing).toMatchObject({ tone: "good", title: "You made 4", text: "That equals the best found." });
});
