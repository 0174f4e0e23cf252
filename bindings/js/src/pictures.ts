/** The board in a screenshot or a photo. */
import { indexIn, shapeOf, wholeNumber } from "./arguments.js";
import { Engine } from "./engine.js";
import { refuse } from "./errors.js";
import { GAMES, type Picture, type PictureOptions, type PictureReading, type Pixels } from "./types.js";

async function sendable(picture: Picture): Promise<Uint8Array | Pixels> {
  if (picture instanceof Blob) return new Uint8Array(await picture.arrayBuffer());
  if (picture instanceof Uint8Array) return picture;
  const { data, width, height } = Object(picture) as Pixels;
  if (!ArrayBuffer.isView(data)) refuse("a picture is a file's bytes, a Blob, or pixels such as ImageData");
  if (data.byteLength !== 4 * wholeNumber("width", width) * wholeNumber("height", height))
    refuse("a picture's data must have four bytes for each pixel");
  return { data, width, height };
}

/** Finds a board of 3 to 10 rows and columns in a picture, and reads it. `solve(board, { goal })` solves it. */
export async function readPicture(picture: Picture, options: PictureOptions = {}): Promise<PictureReading> {
  const { game, size, reference, corners, signal } = options;
  if (corners && corners.map((point) => point.length).join() !== "2,2,2,2")
    refuse("corners are four of [x, y]");
  const request = {
    game: indexIn(GAMES, "game", game),
    shape: size ? shapeOf(size) : { rows: 0, cols: 0 },
    corners: corners?.flat(),
    picture: await sendable(picture),
    reference: reference && (await sendable(reference)),
  };
  // The worker is not kept, since a large picture leaves its memory large.
  const engine = await Engine.startVision();
  const stop = () => engine.end(signal?.reason);
  signal?.addEventListener("abort", stop);
  try {
    signal?.throwIfAborted();
    return (await engine.ask({ kind: "picture", request })) as PictureReading;
  } finally {
    signal?.removeEventListener("abort", stop);
    stop();
  }
}
