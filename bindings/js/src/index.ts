/** tilesolve: sliding-tile puzzles and the merge game, in Node and in a browser. */
import { load } from "./files.js";
import type { Library } from "./library.js";

export { type ErrorCode, TilesolveError } from "./errors.js";
export type { BoardAndGoal, Check, Library, Reading, ReadOptions } from "./library.js";
export { readPicture } from "./pictures.js";
export { prepare } from "./pool.js";
export * from "./searches.js";
export type * from "./types.js";
export { FORMATS, GOAL_NAMES, LABELS, METRICS, RULES } from "./types.js";
export { load };

/** Whether moves take a board to its goal. */
export async function verify(...given: Parameters<Library["verify"]>) {
  return (await load()).verify(...given);
}

/** Whether any moves can. */
export async function check(...given: Parameters<Library["check"]>) {
  return (await load()).check(...given);
}

/** The board after the moves. */
export async function apply(...given: Parameters<Library["apply"]>) {
  return (await load()).apply(...given);
}

/** Every board of a text or a file's bytes, with its goal. */
export async function read(...given: Parameters<Library["read"]>) {
  return (await load()).read(...given);
}
