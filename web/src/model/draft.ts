/** A board as it is being typed. The library names only a board's first fault; a typist wants them all. */
import { countsOf, type Shape } from "./board";

export interface Draft extends Shape {
  readonly cells: readonly string[];
}

export interface Reading {
  /** Each cell in its one spelling: nothing for the blank, and no leading zeros. */
  readonly faces: readonly string[];
  /** What is wrong, by cell. */
  readonly faults: ReadonlyMap<number, string>;
  /** What the cells should hold, and none does. */
  readonly missing: readonly string[];
}

export const MAX_CELL_LENGTH = 12;
export const WALL_FACE = "=";
export const FREE_FACE = "?";
const MAX_MERGE_TILE = 65536;

export function draftOf(rows: readonly (readonly (number | string)[])[]): Draft {
  const textOf = (text: string) =>
    text.length > MAX_CELL_LENGTH ? `${text.slice(0, MAX_CELL_LENGTH - 1)}…` : text;
  const cells = rows.flat().map((cell) => (String(cell) === "0" ? "" : textOf(String(cell))));
  return { rows: rows.length, cols: rows[0].length, cells };
}

export function isWhole({ faults, missing }: Reading): boolean {
  return faults.size === 0 && missing.length === 0;
}

export function isTile(face: string): boolean {
  return !["", WALL_FACE, FREE_FACE].includes(face);
}

export function isNumber(face: string): boolean {
  return /^\d+$/.test(face);
}

function faceOf(text: string): string {
  if (/^(0*|[x_.*-]|-1)$/i.test(text)) return "";
  return isNumber(text) ? String(Number(text)) : text.toLowerCase();
}

function readingOf(
  faces: string[],
  faultOf: (face: string, cell: number) => string | null,
  missing: string[] = [],
): Reading {
  const faults = new Map<number, string>();
  faces.forEach((face, cell) => {
    const fault = faultOf(face, cell);
    if (fault) faults.set(cell, fault);
  });
  return { faces, faults, missing };
}

export function readMergeDraft({ cells }: Draft): Reading {
  return readingOf(cells.map(faceOf), (face) => {
    const value = Number(face);
    if (face && !isNumber(face)) return `“${face}” is not a number`;
    if (value > MAX_MERGE_TILE) return `${value} is too large: the tiles go up to ${MAX_MERGE_TILE}`;
    return value === 1 || value & (value - 1) ? `${value} is not one of 2, 4, 8, 16 and so on` : null;
  });
}

/** The number of cells, as 16 on a 4x4 board, is the blank too, unless the other grid has it as a tile. */
function slidingFaces({ cells }: Draft, other: readonly string[]): string[] {
  const last = String(cells.length);
  return cells.map(faceOf).map((face) => (face === last && !other.includes(last) ? "" : face));
}

function strangerFault(face: string, known: readonly string[], name: string): string {
  const tiles = known.filter(isTile);
  const largest = Math.max(...tiles.map(Number));
  if (tiles.every(isNumber) && !isNumber(face)) return `“${face}” is not a number`;
  return Number(face) > largest
    ? `${face} is too large: the tiles go up to ${largest}`
    : `${face} is not in the ${name}`;
}

/** Holds one grid to the tiles of the other, which is called `name`. Free cells take whatever is left over. */
function readAgainst(draft: Draft, known: readonly string[], name: "board" | "goal"): Reading {
  const faces = slidingFaces(draft, known);
  const [counts, wanted] = [countsOf(faces), countsOf(known)];
  const faultOf = (face: string, cell: number) => {
    if ((face === WALL_FACE) !== (known[cell] === WALL_FACE))
      return "a wall must be on both the board and the goal";
    if (face === FREE_FACE && name === "goal") return "only a goal can have a free cell";
    if (!isTile(face)) return null;
    const [count, most] = [counts.get(face) ?? 0, wanted.get(face) ?? 0];
    if (wanted.has(FREE_FACE) || count <= most)
      return /^[\p{L}\p{N}\p{So}_-]+$/u.test(face) ? null : `“${face}” is not a number or a name`;
    if (most === 0) return strangerFault(face, known, name);
    return `${face} appears more than ${most === 1 ? "once" : `${most} times`}`;
  };
  const lacking = [...wanted].filter(([face, count]) => isTile(face) && (counts.get(face) ?? 0) < count);
  const missing = counts.has(FREE_FACE) ? [] : lacking.map(([face]) => face);
  const reading = readingOf(
    faces,
    faultOf,
    missing.sort((a, b) => a.localeCompare(b, "en", { numeric: true })),
  );
  const blanks = counts.get("") ?? 0;
  if (!isWhole(reading) || blanks === 1 || (blanks === 0 && name === "board")) return reading;
  return { ...reading, missing: [blanks ? "a tile for each empty cell but one" : "an empty cell"] };
}

/** `plain` is the blank-last goal for the board's walls. A board that has just its tiles is taken to be right,
 * so that a slip in the goal is shown in the goal. Otherwise the goal says which tiles there are. */
export function readSlidingDrafts(
  board: Draft,
  goal: Draft,
  plain: Draft,
): { board: Reading; goal: Reading } {
  const alone = readAgainst(board, plain.cells, "goal");
  if (isWhole(alone)) return { board: alone, goal: readAgainst(goal, alone.faces, "board") };
  const goalFaces = goal.cells.map(faceOf);
  const faces = goalFaces.includes("") || goalFaces.includes(FREE_FACE) ? goalFaces : slidingFaces(goal, []);
  return { board: readAgainst(board, faces, "goal"), goal: readingOf(faces, () => null) };
}
