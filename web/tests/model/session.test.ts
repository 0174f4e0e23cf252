import { expect, test } from "@playwright/test";
import * as actions from "../../src/model/actions";
import { readAddress, writeAddress } from "../../src/model/address";
import { draftOf } from "../../src/model/draft";
import { readSession, writeSession } from "../../src/model/saving";
import { newSession, type Session, solutionOf, workOf } from "../../src/model/session";
import { DEFAULTS, type Setup } from "../../src/model/setup";
import { SlidingGame } from "../../src/model/sliding";

const slide: Setup = {
  ...DEFAULTS,
  game: "slide",
  board: draftOf([
    [0, 1],
    [3, 2],
  ]),
};
const merge: Setup = { ...DEFAULTS, game: "merge", board: draftOf([[2, 2]]) };
const other = draftOf([
  [1, 2],
  [0, 3],
]);
const game = new SlidingGame({
  game: "slide",
  board: { rows: 2, cols: 2, cells: [0, 1, 3, 2] },
  goal: { rows: 2, cols: 2, cells: [1, 2, 3, 0] },
  faces: slide.board.cells,
  metric: "single",
});
const LONG = "DRULDRULDR";

const after = (session: Session, ...all: actions.Action[]) =>
  all.reduce((now, action) => action(now), session);
const found = (moves: string) => actions.learn(game, { moves, bound: 2, fewest: false });
const underWay = after(
  newSession(slide, merge),
  found(LONG),
  actions.takeTurn("D"),
  actions.show("steps"),
  actions.goToStep(game, 3),
);

test("every action that throws work away is one Undo from it, and one Redo back", () => {
  for (const action of [
    actions.editSetup("the shuffle", { board: other }),
    actions.editSetup("the goal", { goal: "snail" }),
    actions.loadBoard({ board: other, goal: other }),
    actions.openLink({ ...slide, metric: "multi" }),
    actions.choosePicture({ id: "one", aspect: 1 }),
    actions.follow(game, "RD"),
    actions.restart(),
  ]) {
    const changed = action(underWay);
    expect(workOf(changed)).not.toEqual(workOf(underWay));
    expect(workOf(after(changed, actions.undo()))).toEqual(workOf(underWay));
    expect(workOf(after(changed, actions.undo(), actions.redo()))).toEqual(workOf(changed));
  }
});

test("actions that mean no change make none", () => {
  for (const action of [actions.openLink(slide), actions.editSetup("the rule", { rule: "cascade" })])
    expect(action(underWay)).toEqual(underWay);
  const visit = [
    actions.openLink({ ...merge, rule: "classic" }),
    actions.undo(),
    actions.chooseGame("slide"),
  ];
  expect(after(underWay, ...visit).slide).toEqual(underWay.slide);
});

test("a return to a puzzle finds its progress", () => {
  const back = after(underWay, actions.loadBoard({ board: other }), actions.openLink(slide));
  expect(workOf(back)).toMatchObject({ followed: LONG, step: 3, turns: ["D"] });
});

test("a run of typing is undone as one", () => {
  const typed = after(
    underWay,
    ...[
      other,
      draftOf([
        [1, 2],
        [3, 0],
      ]),
    ].map((board) => actions.loadBoard({ board }, "run")),
  );
  expect(workOf(after(typed, actions.undo()))).toEqual(workOf(underWay));
});

test("the best only improves, and what is followed stays", () => {
  const work = workOf(after(underWay, found("RD"), found(LONG)));
  expect([work.best, solutionOf(work)]).toEqual([{ moves: "RD", bound: 2, fewest: true }, LONG]);
});

test("a saved session reads back, and a damaged one reads as none", () => {
  const text = writeSession(underWay);
  expect(readSession(text)).toEqual(underWay);
  for (const [right, wrong] of [
    [text, ""],
    [text, "null"],
    ['"version":1', '"version":2'],
    ['"rows":2', '"rows":3'],
    ['"step":3', '"step":99'],
    [LONG, "<b>"],
    ['"steps"', "7"],
  ])
    expect(readSession(text.replace(right, wrong)), wrong).toBeNull();
});

test("a link holds walls, free cells, names, a label and the metric", () => {
  const [board, ownGoal] = [
    draftOf([
      ["rød", 0],
      ["=", "rød"],
    ]),
    draftOf([
      ["?", "rød"],
      ["=", "?"],
    ]),
  ];
  const setup: Setup = { ...slide, board, ownGoal, goal: "own", label: "rows", metric: "multi" };
  expect(readAddress(new URL(writeAddress(setup), "http://localhost").hash)).toEqual(setup);
});
