/** A screenshot or photo of a board, and what was read from it. */
import { type Shape, swapped } from "./board";
import type { Draft } from "./draft";
import type { Setup } from "./setup";

/** In parts of the picture's width and height. */
export type Place = readonly [x: number, y: number];

export interface Scan {
  /** Keys in the store of pictures. The second is the whole picture of a picture puzzle. */
  readonly id: string;
  readonly reference: string | null;
  /** Width over height. */
  readonly aspect: number;
  /** Clockwise from the board's top left. */
  readonly corners: readonly Place[];
  /** If the user has chosen one. */
  readonly size: Shape | null;
  readonly found: boolean;
  readonly doubtful: readonly number[];
  /** The scan is shown for as long as this is the board. */
  readonly board: Draft;
}

export const FIRST_CORNERS: readonly Place[] = [
  [0.2, 0.2],
  [0.8, 0.2],
  [0.8, 0.8],
  [0.2, 0.8],
];

/** The perspective map from parts of the board's width and height to the picture. */
export function boardToPicture(corners: readonly Place[]): (across: number, down: number) => Place {
  const [[x0, y0], [x1, y1], [x2, y2], [x3, y3]] = corners;
  const [skewX, skewY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (skewX * (y3 - y2) - (x3 - x2) * skewY) / area;
  const h = ((x1 - x2) * skewY - skewX * (y1 - y2)) / area;
  return (across, down) => {
    const depth = g * across + h * down + 1;
    return [
      ((x1 - x0 + g * x1) * across + (x3 - x0 + h * x3) * down + x0) / depth,
      ((y1 - y0 + g * y1) * across + (y3 - y0 + h * y3) * down + y0) / depth,
    ];
  };
}

/** What a cell can be corrected to. */
export function facesFor({ game, board }: Setup): string[] {
  if (game === "merge") return ["", ...Array.from({ length: 16 }, (_, power) => String(2 << power))];
  return [...new Set(board.cells)].sort((a, b) => Number(a) - Number(b));
}

/** A sliding tile is on the board already, so it changes places: with a doubtful one if it has one. */
export function corrected(scan: Scan, { game, board }: Setup, cell: number, face: string): Scan {
  const holders = [...scan.doubtful, ...board.cells.keys()];
  const other = holders.find((holder) => board.cells[holder] === face) ?? cell;
  const cells = game === "merge" ? board.cells.with(cell, face) : swapped(board.cells, cell, other);
  return { ...scan, board: { ...board, cells }, doubtful: scan.doubtful.filter((one) => one !== cell) };
}
