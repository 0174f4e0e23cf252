/** What playback and play need of a game. A position is named by the moves that lead to it from the start. */
import type { Board, Direction, Puzzle } from "./board";

export interface Tile {
  /** Stays the same as the tile moves, so that the view can slide it. */
  readonly id: number;
  readonly value: number;
  readonly cell: number;
  readonly justMerged?: boolean;
}

/** A move as a person would be told it. */
export interface Instruction {
  readonly text: string;
  readonly direction: Direction;
  /** The id of the tile to move, where there is just one. */
  readonly tile: number | null;
}

export interface Game {
  readonly puzzle: Puzzle;
  boardAfter(moves: string): Board;
  tilesAfter(moves: string): Tile[];
  /** The pictures through which the last of the moves passes, ending with its result. */
  framesOfLast(moves: string): Tile[][];
  instructionAt(moves: string, index: number): Instruction;
  /** What a swipe or an arrow key adds to the moves: nothing if no tile can go that way. */
  push(moves: string, direction: Direction): string;
  /** What a click on a cell adds to the moves. */
  click(moves: string, cell: number): string;
  /** What is left to solve. */
  puzzleAfter(moves: string): Puzzle;
  /** What the search's bound speaks of: the number of moves, or the largest tile that they make. */
  score(moves: string): number;
  /** Negative if the first solution is the better one. */
  compare(first: string, second: string): number;
}

export function tilesOf(board: Board, idOf: (value: number, cell: number) => number): Tile[] {
  return board.cells.flatMap((value, cell) => (value ? [{ id: idOf(value, cell), value, cell }] : []));
}
