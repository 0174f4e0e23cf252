/** A board and its goal as the library takes them, in a form that can be sent to a worker. */
import type { Pointer } from "emscripten:module";
import { indexIn, MAX_UINT32, shapeOf, wholeNumber } from "./arguments.js";
import type { Call } from "./call.js";
import { refuse } from "./errors.js";
import { FIELD_BYTES, PROBLEM } from "./structs.js";
import {
  type Board,
  type Cell,
  GOAL_NAMES,
  type Label,
  LABELS,
  type Rows,
  type Shape,
  type Size,
} from "./types.js";

export interface Problem extends Shape {
  readonly board: readonly number[];
  /** Empty in the merge game. */
  readonly goal: readonly number[];
  /** By tile; empty for a tile that goes by its number. */
  readonly names: readonly string[];
}

const MARKS = ["=", "?"];

export function isGoalName(goal: Board): goal is string {
  return typeof goal === "string" && /^[a-z-]{5,}$/.test(goal);
}

/** The rows of a board that is given as such; null for text or a flat list. */
function rowsGiven(board: Board | null | undefined): Rows | null {
  if (typeof board === "string") return null;
  if (!board?.length) refuse("a board is rows of cells, or text");
  const items = Array.from<ArrayLike<Cell> | Cell>(board);
  if (items.every((item) => typeof item !== "object")) return null;
  const rows = items.map((row) => Array.from(row as ArrayLike<Cell>));
  const odd = rows.findIndex((row) => row.length !== rows[0].length);
  if (odd > 0) refuse(`row ${odd + 1} has ${rows[odd].length} cells, but row 1 has ${rows[0].length}`);
  return rows;
}

export function textOf(board: Board): string {
  if (typeof board === "string") return board;
  const rows = rowsGiven(board) ?? [Array.from(board as ArrayLike<Cell>)];
  return rows.map((row) => row.join(" ")).join("/");
}

/** Rows of numbers and marks are taken as they stand. Null for a board that needs the reader. */
export function numbered(board: Board): Problem | null {
  const rows = rowsGiven(board);
  if (!rows || rows.flat().some((cell) => typeof cell === "string" && !MARKS.includes(cell))) return null;
  const valueOf = (cell: Cell) =>
    typeof cell === "string" ? MAX_UINT32 - MARKS.indexOf(cell) : wholeNumber("a cell", cell);
  return { rows: rows.length, cols: rows[0].length, board: rows.flat().map(valueOf), goal: [], names: [] };
}

export function emptyProblem(size: Size): Problem {
  const { rows, cols } = shapeOf(size);
  return { rows, cols, board: new Array<number>(rows * cols).fill(0), goal: [], names: [] };
}

export function rowsOf({ rows, cols, names }: Problem, cells: readonly number[]): Rows {
  const cellOf = (value: number) => MARKS.at(MAX_UINT32 - value) ?? (names[value] || value);
  return Array.from({ length: rows }, (_, row) => cells.slice(row * cols, (row + 1) * cols).map(cellOf));
}

export function passProblem(call: Call, { rows, cols, board, goal, names }: Problem): Pointer {
  const table = call.passWords(names.map((name) => (name ? call.passText(name) : 0)));
  const boardOf = (cells: readonly number[]) => [rows, cols, cells.length && call.passWords(cells)];
  return call.passWords([...boardOf(board), ...boardOf(goal), table, names.length]);
}

export function problemAt(call: Call, problem: Pointer): Problem {
  const { rows, cols, board, goalRows, goalCols, goal, names, nameCount } = call.structAt(problem, PROBLEM);
  const nameOf = (tile: number) => call.fieldAt(names + tile * FIELD_BYTES.pointer, "text");
  return {
    rows,
    cols,
    board: call.cellsAt({ rows, cols }, board),
    goal: call.cellsAt({ rows: goalRows, cols: goalCols }, goal),
    names: Array.from({ length: nameCount }, (_, tile) => nameOf(tile)),
  };
}

export function withNamedGoal(call: Call, problem: Problem, name: string): Problem {
  const goal = indexIn(GOAL_NAMES, "a goal's name", name);
  const board = call.passBoard(problem, problem.board);
  return { ...problem, goal: call.fetchCells(problem, "problem_goal", goal, board) };
}

export function labelled(call: Call, problem: Problem, label: Label | undefined): Problem {
  if (!label) return problem;
  const board = call.allocateCells(problem);
  const index = indexIn(LABELS, "label", label);
  const goal = call.fetchCells(problem, "problem_label", passProblem(call, problem), index, board);
  return { ...problem, board: call.cellsAt(problem, board), goal, names: [] };
}
