/** The words that both games share. */

export interface Shape {
  readonly rows: number;
  readonly cols: number;
}

/** Cells are in reading order. 0 is the blank, or an empty cell of the merge game. */
export interface Board extends Shape {
  readonly cells: readonly number[];
}

export const WALL = -1;
/** In a goal: any tile, or the blank, may end here. */
export const FREE = -2;

export const GOAL_NAMES = ["blank-last", "blank-first", "snail"] as const;
export const RULES = ["cascade", "classic"] as const;
export const LABELS = ["rows", "columns", "fringe"] as const;
export const METRICS = ["single", "multi"] as const;
export type Label = (typeof LABELS)[number];
export type Metric = (typeof METRICS)[number];
export type GoalName = (typeof GOAL_NAMES)[number];
export type Rule = (typeof RULES)[number];

/** Tiles with the same number are alike, whatever they show. */
export interface SlidingPuzzle {
  readonly game: "slide";
  readonly board: Board;
  readonly goal: Board;
  /** What each cell of the board shows. */
  readonly faces: readonly string[];
  readonly metric: Metric;
}

export interface MergePuzzle {
  readonly game: "merge";
  readonly board: Board;
  readonly rule: Rule;
  readonly maxMoves: number | null;
}

export type Puzzle = SlidingPuzzle | MergePuzzle;
export type GameName = Puzzle["game"];

export const MAX_SIDE = 20;
export const MIN_SIDE = { slide: 2, merge: 1 } as const;

export type Direction = "U" | "D" | "L" | "R";
export const OPPOSITE = { U: "D", D: "U", L: "R", R: "L" } as const;
export const DIRECTION_WORDS = { U: "up", D: "down", L: "left", R: "right" } as const;

export function directionsOf(moves: string): Direction[] {
  return moves.split("") as Direction[];
}

export function rowOf(shape: Shape, cell: number): number {
  return Math.floor(cell / shape.cols);
}

export function colOf(shape: Shape, cell: number): number {
  return cell % shape.cols;
}

/** Null past the edge. */
export function neighbour(shape: Shape, cell: number, direction: Direction): number | null {
  const row = rowOf(shape, cell) + Number(direction === "D") - Number(direction === "U");
  const col = colOf(shape, cell) + Number(direction === "R") - Number(direction === "L");
  return row >= 0 && row < shape.rows && col >= 0 && col < shape.cols ? row * shape.cols + col : null;
}

export function rowsOf<Cell>(shape: Shape, cells: readonly Cell[]): Cell[][] {
  return Array.from({ length: shape.rows }, (_, row) =>
    cells.slice(row * shape.cols, (row + 1) * shape.cols),
  );
}

export function sameShape(first: Shape, second: Shape): boolean {
  return first.rows === second.rows && first.cols === second.cols;
}

export function sameCells(first: Board, second: Board): boolean {
  return first.cells.every((value, cell) => value === second.cells[cell]);
}

export function meetsGoal(board: Board, goal: Board): boolean {
  return goal.cells.every((value, cell) => value === FREE || value === board.cells[cell]);
}

export function countsOf<Item>(items: readonly Item[]): Map<Item, number> {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** Leaves out one item for each that is taken. */
export function without<Item>(items: readonly Item[], taken: readonly Item[]): Item[] {
  const counts = countsOf(taken);
  return items.filter((item) => (counts.set(item, (counts.get(item) ?? 0) - 1).get(item) ?? 0) < 0);
}

export function swapped<Cell>(cells: readonly Cell[], first: number, second: number): Cell[] {
  const copy = [...cells];
  [copy[first], copy[second]] = [cells[second], cells[first]];
  return copy;
}

export function largestTile(board: Board): number {
  return Math.max(...board.cells);
}

/** Why a board of this shape cannot be shown, or null if it can. */
export function shapeFault(game: GameName, { rows, cols }: Shape): string | null {
  const least = MIN_SIDE[game];
  if (Math.min(rows, cols) >= least && Math.max(rows, cols) <= MAX_SIDE) return null;
  return `The board is ${rows}×${cols}; this page takes ${least}×${least} to ${MAX_SIDE}×${MAX_SIDE}.`;
}
