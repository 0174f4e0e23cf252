/** The package's instant functions, in the model's terms. */
import { type Cell, load, prepare, type Rows } from "tilesolve";
import {
  type Board,
  FREE,
  type GoalName,
  type Puzzle,
  rowsOf,
  type Shape,
  type SlidingPuzzle,
  WALL,
} from "../model/board";
import { type Draft, draftOf, FREE_FACE, isTile, WALL_FACE } from "../model/draft";
import { goalInUse, type Setup } from "../model/setup";

const MERGE_DRAWS = 8;
const SHUFFLE_DRAWS = 20;
const MARKS = new Map<Cell, number>([
  ["", 0],
  [WALL_FACE, WALL],
  [FREE_FACE, FREE],
]);

export const library = await load();
prepare();

export function packageRows(board: Board): Rows {
  return rowsOf(
    board,
    board.cells.map((value) => (value === WALL ? WALL_FACE : value === FREE ? FREE_FACE : value)),
  );
}

function boardOf(rows: Rows): Board {
  return {
    rows: rows.length,
    cols: rows[0].length,
    cells: rows.flat().map((cell) => MARKS.get(cell) ?? Number(cell)),
  };
}

/** Gives each face a number, in the goal's order. */
function numbering(board: Draft, goal: Draft): Map<Cell, number> {
  const tiles = new Set([...goal.cells, ...board.cells].filter(isTile));
  return new Map([...MARKS, ...[...tiles].map((face, index) => [face, index + 1] as const)]);
}

/** A named goal depends on nothing but the board's walls. */
export function namedGoal(name: GoalName, board: Draft): Draft {
  const walls = board.cells.map((text) => (text === WALL_FACE ? text : 0));
  return walls.includes(0) ? draftOf(library.goal(rowsOf(board, walls), name)) : board;
}

export function goalDraftOf(setup: Setup): Draft {
  const goal = goalInUse(setup);
  return typeof goal === "string" ? namedGoal(goal, setup.board) : goal;
}

/** The drafts must be whole. Throws if the library finds a fault that they do not show. */
export function slidingPuzzle(
  board: Draft,
  goal: Draft,
  { label, metric }: Pick<Setup, "label" | "metric">,
): SlidingPuzzle {
  const numbers = numbering(board, goal);
  const numbered = (draft: Draft) =>
    packageRows({ ...draft, cells: draft.cells.map((face) => numbers.get(face) ?? 0) });
  const problem = library.problem(numbered(board), { goal: numbered(goal), label: label ?? undefined });
  return {
    game: "slide",
    board: boardOf(problem.board),
    goal: boardOf(problem.goal),
    faces: board.cells,
    metric,
  };
}

/** Why the puzzle cannot be solved, or null if it can. */
export function obstacleTo(puzzle: Puzzle): string | null {
  if (puzzle.game === "merge") return null;
  return library.check(packageRows(puzzle.board), { goal: packageRows(puzzle.goal) }).reason;
}

/** Another arrangement that moves can make of this one, where there is another. */
export function shuffleFrom(start: Draft): Draft {
  const numbers = numbering(start, start);
  const faces = new Map([...numbers].map(([face, number]) => [number, String(face)]));
  const rows = packageRows({ ...start, cells: start.cells.map((face) => numbers.get(face) ?? 0) });
  const draw = () =>
    boardOf(library.shuffleFrom(rows, { goal: rows })).cells.map((value) => faces.get(value) ?? "");
  let cells = draw();
  for (let tries = 0; tries < SHUFFLE_DRAWS && cells.join() === start.cells.join(); tries++) cells = draw();
  return { ...start, cells };
}

/** On many random boards, one tile outweighs all the rest, and there is nothing to play for. */
export function promisingMergeBoard(shape: Shape): Draft {
  const boards = Array.from({ length: MERGE_DRAWS }, () => library.shuffleMerge(shape));
  const promise = (rows: Rows) => {
    const { cells } = boardOf(rows);
    return cells.reduce((sum, tile) => sum + tile) / (Math.max(...cells) || Infinity);
  };
  return draftOf(boards.reduce((best, board) => (promise(board) > promise(best) ? board : best)));
}
