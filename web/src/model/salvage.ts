/** The grid round a line that the library's reader refused, so that its typo can be shown on the board and the
 * boards after it can be read. What this finds is always shown with the reader's complaint. */
import { type Draft, draftOf } from "./draft";

export interface Salvage {
  /** Null if the lines make no rectangle. */
  readonly draft: Draft | null;
  /** The index of the line after the grid. */
  readonly end: number;
}

/** A shorter line could as well be one row of a grid. */
const FEWEST_CELLS_IN_A_LINE = 9;

function cellsOf(text: string): string[] {
  return text.split(/[\s,;|[\](){}"']+/).filter((cell) => cell);
}

function rectangle(rows: string[][]): Draft | null {
  return rows.length && rows[0].length && rows.every((row) => row.length === rows[0].length)
    ? draftOf(rows)
    : null;
}

/** Null for a line that is not a whole board. */
function rowsInLine(line: string): string[][] | null {
  const body = /\[.*\]/.exec(line)?.[0] ?? line.replace(/^.*:/, "");
  const rows = body.split(/\/|\]\s*,?\s*\[/).map(cellsOf);
  if (rows.length > 1) return rows;
  const cells = /^\w{9}$|^\w{16}$/.test(body.trim()) ? body.trim().split("") : rows[0];
  const side = Math.sqrt(cells.length);
  if (cells.length < FEWEST_CELLS_IN_A_LINE || !Number.isInteger(side)) return null;
  return Array.from({ length: side }, (_, row) => cells.slice(row * side, (row + 1) * side));
}

export function salvage(lines: readonly string[], index: number): Salvage {
  const rows = lines.map(cellsOf);
  const width = rows[index]?.length ?? 0;
  let [start, end] = [index, index + 1];
  while (rows[start - 1]?.length > 1) start--;
  while (rows[end]?.length > 1) end++;
  const inLine = rowsInLine(lines[index] ?? "");
  if (inLine && (end - start !== width || /[/[]/.test(lines[index])))
    return { draft: rectangle(inLine), end: index + 1 };
  // Square grids may follow one another with nothing between.
  if ((end - start) % width === 0) {
    start += width * Math.floor((index - start) / width);
    end = start + width;
  }
  return { draft: end - start > 1 ? rectangle(rows.slice(start, end)) : null, end };
}
