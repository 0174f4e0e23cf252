/** What typing and pasting into a cell mean. */
import type { GameName, Shape } from "./board";

/** No further digit could make another tile, so a number pad, which has no Space or Enter, can go on by itself. */
export function isFinished(game: GameName, { rows, cols }: Shape, text: string): boolean {
  if (!/^\d+$/.test(text)) return false;
  if (text === "0") return true;
  if (game === "slide") return 10 * Number(text) > rows * cols;
  const tiles = Array.from({ length: 16 }, (_, power) => String(2 << power));
  return tiles.includes(text) && !tiles.some((tile) => tile !== text && tile.startsWith(text));
}

/** A number pad has a comma or a point. A point alone is the blank. */
export function splitTyped(typed: string): string[] {
  return typed.trimStart().split(/\s*[,;]\s*|(?<=\d)\.|\s+/);
}

/** The cells of one row, or of less than a board on one line. Null for what should be read as a whole board. */
export function cellsPasted({ rows, cols }: Shape, pasted: string): string[] | null {
  const line = pasted.replace(/[\r\n]+$/, "");
  if (/[\r\n/[{:]/.test(line)) return null;
  const cells = line.includes("\t")
    ? line.split("\t").map((cell) => cell.trim())
    : line.trim().split(/\s*[,;]\s*|\s+/);
  if (cells.length === 1) return /^\S{0,5}$/.test(cells[0]) ? cells : null;
  const couldBeBoard = cells.length >= 9 && Number.isInteger(Math.sqrt(cells.length));
  return cells.length <= cols || (cells.length < rows * cols && !couldBeBoard) ? cells : null;
}
