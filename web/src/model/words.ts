/** Small pieces of English. */
import { colOf, DIRECTION_WORDS, rowOf, type Shape } from "./board";
import type { Instruction } from "./game";

/** Not toLocaleString, whose first call takes 30 ms. */
export function figure(number: number): string {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function countOf(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function duration(seconds: number): string {
  return seconds < 10 ? `${figure(Math.ceil(1000 * seconds))} ms` : `${figure(Math.round(seconds))} s`;
}

export function cellName(shape: Shape, cell: number): string {
  return `Row ${rowOf(shape, cell) + 1}, column ${colOf(shape, cell) + 1}`;
}

export function sizeName({ rows, cols }: Shape): string {
  return `${rows}×${cols}`;
}

/** "4 up", or only "up" where the tiles show no numbers. */
export function briefly({ direction, tile }: Instruction, numbered: boolean): string {
  return `${tile && numbered ? `${tile.face} ` : ""}${DIRECTION_WORDS[direction]}`;
}

export function told(instruction: Instruction, numbered: boolean): string {
  const { tile, count } = instruction;
  const opening = !tile ? "Push" : numbered ? "Slide" : "Slide the marked tile";
  return `${opening} ${briefly(instruction, numbered)}${count > 1 ? ` (${count} tiles)` : ""}`;
}

/** The library's messages are clauses. */
export function sentence(clause: string): string {
  return clause.charAt(0).toUpperCase() + clause.slice(1) + (clause.endsWith(".") ? "" : ".");
}

export function causeOf(error: unknown): string {
  return sentence(error instanceof Error ? error.message : "an unknown error");
}
