import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../paths";

/** Of 1 2 3/4 0 6/7 5 8. */
export const SCREENSHOT = readFileSync(join(ROOT, "tests/vision/board.png"));
/** One of the two hardest 3x3 boards: 31 moves. */
export const HARDEST_3 = "8 6 7/2 5 4/3 0 1";
/** Its one shortest solution is RRDD. */
export const EASY_3 = "0 1 2/4 5 3/7 8 6";
/** Sam Loyd's. */
export const UNSOLVABLE_4 = "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0";
/** MERGER's sample: 32 in two moves. */
export const MERGER_SAMPLE = "2 0 0 0/0 8 0 0/2 4 0 0/4 0 0 16";

export function goalOf(rows: number, cols: number): string {
  const tileAt = (cell: number) => (cell + 1) % (rows * cols);
  const rowAt = (row: number) => Array.from({ length: cols }, (_, col) => tileAt(row * cols + col)).join(" ");
  return Array.from({ length: rows }, (_, row) => rowAt(row)).join("/");
}
