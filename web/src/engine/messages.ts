/** What passes between the page and a worker. */
import type { Puzzle } from "../model/board";
import type { StoredTable } from "./store";

/** A time limit, a fixed width, or neither: until the answer is proved. */
export interface Effort {
  readonly seconds?: number;
  readonly width?: number;
}

export interface Answer {
  readonly moves: string;
  /** Proved: no solution is shorter than this; in the merge game, no tile is larger. */
  readonly bound: number;
  /** No fewer moves do as well. */
  readonly fewest: boolean;
  readonly nodes: number;
  readonly seconds: number;
}

export type Progress =
  | { readonly kind: "improved"; readonly moves: string }
  | { readonly kind: "searching"; readonly bound: number }
  | { readonly kind: "building"; readonly percent: number }
  | { readonly kind: "warning"; readonly message: string };

export type Report =
  | Progress
  | { readonly kind: "fetching" }
  | { readonly kind: "first"; readonly answer: Answer }
  | { readonly kind: "done"; readonly answer: Answer }
  | { readonly kind: "failed"; readonly message: string };

export interface Job {
  readonly compiled: WebAssembly.Module;
  /** Null only readies the worker. */
  readonly search: { readonly puzzle: Puzzle; readonly effort: Effort } | null;
}

export type FromWorker = Report | { readonly kind: "table"; readonly table: StoredTable };
