/** What callers pass and get. docs/javascript.md has examples. */

/** A tile's number or name, 0 for the blank, "=" for a wall, or in a goal "?" for a free cell. */
export type Cell = number | string;
export type Rows = Cell[][];

/** Rows of cells, the cells of a square board, or text in any form that the command reads. */
export type Board = string | ArrayLike<ArrayLike<Cell>> | ArrayLike<Cell>;

export const GAMES = ["slide", "merge"] as const;
export const GOAL_NAMES = ["blank-last", "blank-first", "snail"] as const;
export const LABELS = ["rows", "columns", "fringe"] as const;
export const METRICS = ["single", "multi"] as const;
export const RULES = ["cascade", "classic"] as const;
export const LETTERS = ["blank", "tile", "numbers"] as const;
export const STYLES = ["plain", "runs", "words"] as const;
export const STATUSES = ["optimal", "solved", "unsolvable"] as const;
// prettier-ignore
export const FORMATS = [
  "auto", "grid", "line", "korf", "digits", "spoj", "uva", "side", "cells", "positions", "exponents",
] as const;

export type Game = (typeof GAMES)[number];
export type GoalName = (typeof GOAL_NAMES)[number];
export type Label = (typeof LABELS)[number];
export type Metric = (typeof METRICS)[number];
export type Rule = (typeof RULES)[number];
export type Letters = (typeof LETTERS)[number];
export type Style = (typeof STYLES)[number];
export type Status = (typeof STATUSES)[number];
export type Format = (typeof FORMATS)[number];

export interface Shape {
  readonly rows: number;
  readonly cols: number;
}

/** A side, rows and columns, or text such as "3x4". */
export type Size = number | Shape | string;

export interface TextOptions {
  /** These two settle a text that has several readings. */
  readonly format?: Format;
  readonly size?: Size;
}

export interface ProblemOptions extends TextOptions {
  /** A name from GOAL_NAMES, or a board. By default, the goal that the text gives, or else "blank-last". */
  readonly goal?: Board;
  /** Solve only as far as these labels: tiles with one label are alike. */
  readonly label?: Label;
}

export interface MoveOptions extends ProblemOptions {
  /** Whether letters are the way the blank goes, which is the default, or the way the tile goes. */
  readonly letters?: Letters;
}

export type Progress =
  | { readonly kind: "improved"; readonly moves: string; readonly length: number }
  /** Proved: no solution is shorter; in the merge game, no tile is larger. */
  | { readonly kind: "searching"; readonly bound: number }
  | { readonly kind: "downloading" }
  | { readonly kind: "building"; readonly percent: number }
  | { readonly kind: "warning"; readonly message: string };

export interface Effort {
  /** In seconds. */
  readonly time?: number;
  /** A fixed effort in place of time: the same answer on every machine. */
  readonly width?: number;
  /** Go on until the solution is proved shortest. */
  readonly optimal?: boolean;
  readonly metric?: Metric;
  /** In bytes, for tables and search together. */
  readonly memory?: number;
  /** A cap on the threads, which only a cross-origin isolated page has. */
  readonly threads?: number;
}

export interface Control {
  /** Ends the search at once. The promise is then rejected with the signal's reason. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

export type SolveOptions = ProblemOptions & Effort & Control;

export interface MergeRules {
  readonly rule?: Rule;
  readonly maxMoves?: number;
}

export interface MergeOptions extends MergeRules, TextOptions, Control, Pick<Effort, "time" | "memory"> {
  /** Also prove that no fewer moves make the tile. */
  readonly fewest?: boolean;
}

export interface Scramble {
  readonly count?: number;
  /** Names the same boards as the command's --seed. */
  readonly seed?: number | bigint;
  /** The proved length of the shortest solution, or a range of them. */
  readonly distance?: number | readonly [least: number, most: number];
  /** So many random moves. */
  readonly walk?: number;
  readonly unique?: boolean;
}

export type ShuffleOptions = Scramble & Omit<SolveOptions, keyof TextOptions | "width" | "optimal">;

interface Work {
  readonly nodes: number;
  readonly seconds: number;
}

export interface Solution extends Work {
  /** "optimal" is proved. */
  readonly status: "optimal" | "solved";
  /** U, D, L, R for the way the blank goes, a letter for each tile moved. */
  readonly moves: string;
  readonly length: number;
  readonly lowerBound: number;
}

export interface Unsolvable extends Work {
  readonly status: "unsolvable";
  readonly moves: null;
  readonly length: null;
  readonly lowerBound: null;
}

export type Answer = Solution | Unsolvable;

export type AllAnswers = Answer & {
  readonly solutions: string[];
  /** No shortest solution is missing. */
  readonly complete: boolean;
};

export interface MergeAnswer extends Work {
  /** "optimal": no larger tile can be made. */
  readonly status: "optimal" | "solved";
  readonly fewest: boolean;
  /** U, D, L, R for the way the tiles are pushed. */
  readonly moves: string;
  readonly length: number;
  readonly value: number;
  readonly upperBound: number;
}

/** A move that made the best finish worse. */
export interface Loss {
  /** From 1. */
  readonly move: number;
  /** The letters played before it. */
  readonly offset: number;
  readonly played: string;
  /** Empty if the board was at its goal. */
  readonly better: string;
  /** The best finish known from before the move. */
  readonly line: string;
  /** How much longer the finish became; in the merge game, how much smaller the tile. */
  readonly cost: number;
  readonly proved: boolean;
}

interface Verdicts {
  /** "optimal": every cost is proved. */
  readonly status: Status;
  /** The length of the moves given. */
  readonly played: number;
  /** The best way on from where they end. */
  readonly finish: string;
  /** The best solution from the start, and its length or, in the merge game, its tile. */
  readonly moves: string;
  readonly best: number;
  readonly lost: Loss[];
  readonly seconds: number;
}

export interface Review extends Verdicts {
  /** Of the moves given and the finish. */
  readonly length: number;
  readonly lowerBound: number;
  /** The first so many moves, for which time ran out. */
  readonly unreviewed: number;
}

export interface MergeReview extends Verdicts {
  /** The largest tile where the moves end, and the largest still in reach. */
  readonly value: number;
  readonly reachable: number;
  readonly upperBound: number;
}

export interface Estimates {
  readonly solvable: boolean;
  readonly misplaced: number;
  readonly manhattan: number;
  /** Includes the Manhattan distance. */
  readonly linearConflict: number;
  readonly lowerBound: number | null;
  /** No bound. Null where no network covers the board. */
  readonly network: number | null;
}

/** Rows of red, green, blue and alpha bytes, as in a canvas's ImageData. */
export interface Pixels {
  readonly data: Uint8Array | Uint8ClampedArray;
  readonly width: number;
  readonly height: number;
}

/** A PNG or JPEG file, or pixels. */
export type Picture = Uint8Array | Blob | Pixels;
export type Point = readonly [x: number, y: number];

export interface PictureOptions {
  readonly game?: Game;
  /** The whole picture that a picture puzzle is cut from, at any scale. */
  readonly reference?: Picture;
  /** These two help where the board is not found. Given both, there is always a reading. */
  readonly size?: Size;
  readonly corners?: readonly Point[];
  readonly signal?: AbortSignal;
}

export interface PictureReading {
  /** Tiles that look alike share the least of their numbers. */
  readonly board: Rows;
  /** Empty in the merge game. */
  readonly goal: Rows;
  /** The cells that may be misread, from 0 in reading order. */
  readonly doubtful: number[];
  /** Of the board, in pixels, clockwise from its top left. */
  readonly corners: Point[];
}
