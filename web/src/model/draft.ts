/** A board as it is being typed. The library names only a board's first fault; a typist wants them all. */
import type { Board, GameName, Shape } from "./board";

export interface Draft extends Shape {
  readonly cells: readonly string[];
}

export interface Reading {
  /** Each cell's number, or NaN. */
  readonly values: readonly number[];
  /** What is wrong, by cell. */
  readonly faults: ReadonlyMap<number, string>;
  /** The tiles of a sliding board that no cell holds. */
  readonly missing: readonly number[];
  /** Null until the draft is whole and right. */
  readonly board: Board | null;
}

export const MAX_CELL_LENGTH = 6;
const MAX_MERGE_TILE = 65536;

export function draftOf({ rows, cols, cells }: Board): Draft {
  return { rows, cols, cells: cells.map((value) => (value ? String(value) : "")) };
}

function valueOf(text: string): number {
  if (/^([x_.]|-1)?$/i.test(text)) return 0;
  return /^\d+$/.test(text) ? Number(text) : NaN;
}

function slidingFault(value: number, values: readonly number[]): string | null {
  if (value >= values.length) return `${value} is too large: the tiles go up to ${values.length - 1}`;
  return value && values.indexOf(value) !== values.lastIndexOf(value)
    ? `${value} appears more than once`
    : null;
}

function mergeFault(value: number): string | null {
  if (value > MAX_MERGE_TILE) return `${value} is too large: the tiles go up to ${MAX_MERGE_TILE}`;
  return value === 1 || value & (value - 1) ? `${value} is not one of 2, 4, 8, 16 and so on` : null;
}

export function readDraft(game: GameName, { rows, cols, cells }: Draft): Reading {
  const values = cells.map(valueOf);
  const faultOf = game === "slide" ? slidingFault : mergeFault;
  const faults = new Map<number, string>();
  values.forEach((value, cell) => {
    const fault = Number.isNaN(value) ? `“${cells[cell]}” is not a number` : faultOf(value, values);
    if (fault) faults.set(cell, fault);
  });
  const missing = game === "slide" ? [...values.keys()].filter((tile) => tile && !values.includes(tile)) : [];
  const whole = faults.size === 0 && missing.length === 0;
  return { values, faults, missing, board: whole ? { rows, cols, cells: values } : null };
}
