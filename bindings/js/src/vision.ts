/** The library that reads pictures, in a worker. It is a module of its own, loaded when the first is read. */
import type { Pointer, Wasm } from "emscripten:module";
import { Call } from "./call.js";
import { rowsOf } from "./problem.js";
import { READING, READING_BYTES } from "./structs.js";
import type { PictureReading, Pixels, Point, Shape } from "./types.js";

export interface PictureRequest {
  readonly picture: Uint8Array | Pixels;
  readonly reference?: Uint8Array | Pixels;
  readonly game: number;
  readonly shape: Shape;
  readonly corners?: readonly number[];
}

function open(call: Call, picture: Uint8Array | Pixels): Pointer {
  const opened =
    "data" in picture
      ? call.fetch("picture_from_pixels", call.pass(picture.data), picture.width, picture.height)
      : call.fetch("picture_decode", call.pass(picture), picture.length);
  return call.own(opened, (object) => call.invoke("picture_free", object));
}

function readingAt(call: Call, reading: Pointer): PictureReading {
  const { rows, cols, alikeBoard, alikeGoal, doubtful } = call.structAt(reading, READING);
  const empty = { rows, cols, board: [], goal: [], names: [] };
  const rowsAt = (cells: Pointer) => (cells ? rowsOf(empty, call.cellsAt(empty, cells)) : []);
  const number = (nth: number) => call.fieldAt(reading + READING_BYTES.beforeCorners + 8 * nth, "double");
  return {
    board: rowsAt(alikeBoard),
    goal: rowsAt(alikeGoal),
    doubtful: [...Array(rows * cols).keys()].filter((cell) => call.fieldAt(doubtful + cell, "bool")),
    corners: [0, 2, 4, 6].map((nth): Point => [number(nth), number(nth + 1)]),
  };
}

export function readPicture(wasm: Wasm, { picture, reference, game, shape, corners }: PictureRequest) {
  return Call.run(wasm, (call) => {
    const helps = [
      reference ? open(call, reference) : 0,
      corners ? call.pass(Float64Array.from(corners)) : 0,
    ];
    const request = call.passWords([game, shape.rows, shape.cols, ...helps]);
    return readingAt(call, call.fetch("read_picture", open(call, picture), request));
  });
}
