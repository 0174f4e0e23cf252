/** A puzzle as the user has set it up, mistakes and all. */
import {
  type GameName,
  type GoalName,
  type Label,
  type Metric,
  type Rule,
  sameShape,
  swapped,
} from "./board";
import { type Draft, FREE_FACE, isTile, WALL_FACE } from "./draft";

export interface Setup {
  readonly game: GameName;
  readonly board: Draft;
  /** These four are of the sliding puzzle. */
  readonly goal: GoalName | "own";
  /** Kept while another goal is chosen, or while the board has another size. */
  readonly ownGoal: Draft | null;
  readonly label: Label | null;
  readonly metric: Metric;
  /** These two are of the merge game. */
  readonly rule: Rule;
  readonly maxMoves: number | null;
}

export const DEFAULTS = {
  goal: "blank-last",
  ownGoal: null,
  label: null,
  metric: "single",
  rule: "cascade",
  maxMoves: null,
} as const;

export function goalInUse({ board, goal, ownGoal }: Setup): GoalName | Draft {
  if (goal !== "own") return goal;
  return ownGoal && sameShape(ownGoal, board) ? ownGoal : DEFAULTS.goal;
}

export function withCell(draft: Draft, cell: number, text: string): Draft {
  return { ...draft, cells: draft.cells.with(cell, text) };
}

function unusedNumber(...drafts: Draft[]): string {
  const used = new Set(drafts.flatMap(({ cells }) => cells));
  let number = 1;
  while (used.has(String(number))) number++;
  return String(number);
}

/** Puts up a wall or takes it down. The tile that the goal loses or gains leaves or joins the board, so the two
 * still agree. `goalFor` makes the named goal for a board's walls. */
export function withWallToggled(
  setup: Setup,
  cell: number,
  goalFor: (setup: Setup) => Draft,
): Partial<Setup> {
  const [{ board }, goal] = [setup, goalFor(setup)];
  const own = typeof goalInUse(setup) !== "string";
  const only = (first: Draft, second: Draft) =>
    first.cells.find((face) => isTile(face) && !second.cells.includes(face));
  if (board.cells[cell] === WALL_FACE) {
    const opened = goalFor({ ...setup, board: withCell(board, cell, "") });
    const tile = (own ? undefined : only(opened, goal)) ?? unusedNumber(board, goal);
    return { board: withCell(board, cell, tile), ...(own && { ownGoal: withCell(goal, cell, tile) }) };
  }
  const walled = own
    ? withCell(goal, cell, WALL_FACE)
    : goalFor({ ...setup, board: withCell(board, cell, WALL_FACE) });
  const leaving = board.cells.indexOf((own ? goal.cells[cell] : only(goal, walled)) ?? FREE_FACE);
  const cells = leaving < 0 ? board.cells : swapped(board.cells, cell, leaving);
  return { board: withCell({ ...board, cells }, cell, WALL_FACE), ...(own && { ownGoal: walled }) };
}
