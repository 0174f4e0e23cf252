/** Checks on what callers pass, since WebAssembly would take a wrong value as some other number. */
import { refuse } from "./errors.js";
import type { Effort, Shape, Size } from "./types.js";

export const MAX_UINT32 = 0xffffffff;

/** The value of a C enum whose names are given in order. The first is the default. */
export function indexIn(names: readonly string[], option: string, name = names[0]): number {
  return names.includes(name) ? names.indexOf(name) : refuse(`${option} must be one of: ${names.join(", ")}`);
}

export function wholeNumber(option: string, value: number, least = 0, most = MAX_UINT32 - 2): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  return refuse(`${option} must be a whole number from ${least} to ${most}, not ${value}`);
}

export function shapeOf(size: Size): Shape {
  const sides = typeof size === "object" ? [size.rows, size.cols] : String(size).split("x").map(Number);
  if (sides.length > 2) refuse("a size is ROWSxCOLS, or one number");
  const [rows, cols = rows] = sides.map((side) => wholeNumber("a side", side, 1, 100));
  return { rows, cols };
}

export function seedOf(seed: number | bigint | undefined): bigint {
  if (typeof seed === "bigint") return seed;
  const most = Number.MAX_SAFE_INTEGER;
  return BigInt(wholeNumber("seed", seed ?? Math.floor(Math.random() * most), 0, most));
}

/** Also leaves out the options that cannot be sent to a worker. */
export function effortOf({ time, width, optimal, metric, memory, threads }: Effort): Effort {
  if (time !== undefined && !(typeof time === "number" && time > 0)) refuse("time must be seconds above 0");
  if (time && width) refuse("give a time or a width, not both");
  if (width !== undefined) wholeNumber("width", width, 1);
  if (memory !== undefined) wholeNumber("memory", memory, 1);
  if (threads !== undefined) wholeNumber("threads", threads, 1);
  return { time, width, optimal, metric, memory, threads };
}
