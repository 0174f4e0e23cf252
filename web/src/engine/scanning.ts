/** The package's picture reader, in the model's terms. */
import { readPicture, TilesolveError } from "tilesolve";
import type { GameName, Shape } from "../model/board";
import { type Draft, draftOf } from "../model/draft";
import { boardToPicture, type Place } from "../model/scan";

export interface Sighting {
  readonly game: GameName;
  readonly board: Draft;
  /** Null in the merge game. */
  readonly goal: Draft | null;
  readonly corners: readonly Place[];
  readonly doubtful: readonly number[];
}

export interface Hints {
  readonly reference?: ImageData;
  readonly size?: Shape;
  readonly corners?: readonly Place[];
  readonly signal: AbortSignal;
}

/** Null if the picture shows no such board. */
export async function findBoard(pixels: ImageData, game: GameName, hints: Hints): Promise<Sighting | null> {
  const { width, height } = pixels;
  const corners = hints.corners?.map(([x, y]) => [x * width, y * height] as const);
  try {
    const read = await readPicture(pixels, { ...hints, game, corners });
    return {
      game,
      board: draftOf(read.board),
      goal: read.goal.length ? draftOf(read.goal) : null,
      corners: read.corners.map(([x, y]) => [x / width, y / height]),
      doubtful: read.doubtful,
    };
  } catch (error) {
    if (error instanceof TilesolveError && error.code === "bad-input") return null;
    throw error;
  }
}

/** The board alone, seen from straight ahead, with square cells. */
export function straightened(
  pixels: ImageData,
  { board, corners }: Sighting,
  longestSide: number,
): Promise<Blob> {
  const { width, height } = pixels;
  const top = Math.hypot((corners[1][0] - corners[0][0]) * width, (corners[1][1] - corners[0][1]) * height);
  const cell = Math.ceil(Math.min(top / board.cols, longestSide / Math.max(board.rows, board.cols)));
  const made = new ImageData(cell * board.cols, cell * board.rows);
  const [from, to] = [pixels, made].map(({ data }) => new Uint32Array(data.buffer));
  const toPicture = boardToPicture(corners);
  const within = (part: number, size: number) => Math.min(Math.max(Math.floor(part * size), 0), size - 1);
  for (let at = 0; at < to.length; at++) {
    const [x, y] = toPicture(
      ((at % made.width) + 0.5) / made.width,
      (Math.floor(at / made.width) + 0.5) / made.height,
    );
    to[at] = from[within(y, height) * width + within(x, width)];
  }
  const canvas = new OffscreenCanvas(made.width, made.height);
  canvas.getContext("2d")?.putImageData(made, 0, 0);
  return canvas.convertToBlob();
}
