/** What playback and play need of a game. A position is named by the moves that lead to it from the start. */
import type { Board, Direction, Puzzle } from "./board";

export interface Tile {
  /** Stays the same as the tile moves, so that the view can slide it. */
  readonly id: number;
  readonly face: string;
  readonly cell: number;
  readonly justMerged?: boolean;
}

/** A move as a person would be told it. */
export interface Instruction {
  readonly direction: Direction;
  /** The tile to slide; none in the merge game. */
  readonly tile: Tile | null;
  /** How many tiles slide: that one, and those that it pushes. */
  readonly count: number;
}

export interface Game {
  readonly puzzle: Puzzle;
  boardAfter(moves: string): Board;
  tilesAfter(moves: string): Tile[];
  /** The pictures through which the last of the moves passes, ending with its result. */
  framesOfLast(moves: string): Tile[][];
  /** The letters of each move as the player counts them. */
  stepsOf(moves: string): string[];
  instructionFor(before: string, step: string): Instruction;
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
